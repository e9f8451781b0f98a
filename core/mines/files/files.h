/* Boards as files: `layout`, `mbf` and `rawvf`. */
#ifndef PZ_MINES_FILES_H
#define PZ_MINES_FILES_H

#include "core/base/text.h"
#include "core/mines/game.h"

/* A board read from a file. Starts as `{.cells = {memory}}`; the caller frees `cells`. */
typedef struct {
    uint32_t rows, cols;
    pz_text cells;        /* row by row: `*` or `.` */
    pz_span mine_symbols; /* set beforehand, the characters that are mines in a `layout` */
} pz_mines_layout;

/* Fails with PZ_NO_MEMORY, or with PZ_INVALID and the line or byte at fault. Text formats take
 * UTF-8 with no NUL and no byte order mark. */
typedef pz_status pz_mines_reader(pz_span file, pz_mines_layout *layout, pz_error *error);

pz_mines_reader pz_mines_read_layout, pz_mines_read_mbf, pz_mines_read_rawvf;

/* Like `pz_mines_read_layout`, but also refuses a single line that could be several rows. */
pz_mines_reader pz_mines_read_layout_strictly;

/* Whether a file is meant to be of that format. Try them in this order: a replay holds a layout. */
bool pz_mines_is_mbf(pz_span file);
bool pz_mines_is_hex_mbf(pz_span file); /* which `pz_mines_read_mbf` reads too */
bool pz_mines_is_rawvf(pz_span file);
bool pz_mines_is_layout(pz_span file);

/* Appends the minefield of a layout that was read, like `pz_minefield_read`. */
pz_status pz_mines_pack_layout(const pz_mines_layout *layout, pz_mines_rules *rules,
                               pz_text *minefield, pz_error *error);

/* Fails with PZ_INVALID if `mbf` cannot hold such a board. */
pz_status pz_mines_check_mbf(const pz_mines_rules *rules, pz_error *error);

/* These write the mines that the player sees, so the game must be over. */
void pz_mines_write_layout(const pz_mines *game, pz_text *out);
void pz_mines_write_mbf(const pz_mines *game, pz_text *out);

/* Writes a row of a game that is over as `*` and `.`, with no NUL. */
void pz_mines_layout_row(const pz_mines *game, uint32_t row, char *cells);

#endif
