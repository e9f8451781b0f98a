/* A game of minesweeper. Times are milliseconds from any origin, and never run backwards.
 *
 * Except through `pz_mines_seed`, a game tells no more than the player may see, so whatever is
 * built on it cannot give a mine away. */
#ifndef PZ_MINES_GAME_H
#define PZ_MINES_GAME_H

#include "core/base/span.h"
#include "core/mines/changes.h"
#include "core/mines/rules.h"

typedef struct pz_mines pz_mines;

typedef enum {
    PZ_MINES_READY, /* no cell is open yet */
    PZ_MINES_PLAYING,
    PZ_MINES_PAUSED,
    PZ_MINES_WON,
    PZ_MINES_LOST,
} pz_mines_status;

/* How hard a board was. */
typedef struct {
    uint32_t three_bv;        /* the fewest plain clicks that win it */
    uint32_t three_bv_solved; /* those of them whose work the player did */
    uint32_t openings;        /* connected groups of blanks */
    uint32_t islands;         /* connected groups of numbers that touch no blank */
} pz_mines_stats;

typedef struct {
    int64_t elapsed_ms;
    bool started; /* a cell has been opened, if only in a move since taken back */
} pz_mines_clock;

/* What the player knows, apart from the board. */
typedef struct {
    pz_mines_rules rules;
    pz_mines_status status;
    int32_t mines_left;   /* mines less flags, so it can be negative */
    uint32_t clicks;      /* the moves that changed something */
    bool assisted;        /* the player has had help */
    pz_mines_clock clock; /* as of the latest change */
    pz_mines_stats stats; /* zeros until the game is over */
} pz_mines_summary;

/* Stored games hold these numbers. */
typedef enum {
    PZ_MINES_PUT_FLAG,
    PZ_MINES_PUT_QUESTION,
    PZ_MINES_CLEAR_MARK,
    PZ_MINES_CYCLE_MARK, /* none, flag, question mark, none */
    PZ_MINES_CLICK,
    PZ_MINES_CHORD, /* opens the other neighbours of a number that has all its flags */
} pz_mines_verb;

typedef struct {
    pz_mines_verb verb;
    int64_t row, col;
} pz_mines_move;

/* Makes a game whose mines are yet to be laid, as one block with four bits a cell. It keeps a copy
 * of `seed` for the caller, and draws nothing from it; its `data` is NULL if there is none. Fails
 * with PZ_INVALID or PZ_NO_MEMORY. */
pz_status pz_mines_create(pz_allocator *memory, const pz_mines_rules *rules, pz_span seed,
                          pz_mines **game);

/* Fails with PZ_NO_MEMORY. */
pz_status pz_mines_copy(pz_allocator *memory, const pz_mines *game, pz_mines **copy);

/* `game` may be NULL. */
void pz_mines_destroy(pz_mines *game);

pz_allocator *pz_mines_memory(const pz_mines *game);

/* The seed gives the board away: keep it from the player until the game is over. */
pz_span pz_mines_seed(const pz_mines *game);

/* Whether the mines are yet to be laid, as they must be before the first click. */
bool pz_mines_needs_mines(const pz_mines *game);

/* Lays a minefield, such as `pz_minefield_generate` makes. Fails with PZ_INVALID, changing nothing,
 * if the mines are laid already or it does not fit the rules. */
pz_status pz_mines_lay(pz_mines *game, pz_span minefield);

/* Lasts as long as the game, and follows it. */
const pz_mines_summary *pz_mines_summarize(const pz_mines *game);

const char *pz_mines_status_name(pz_mines_status status);
bool pz_mines_is_over(const pz_mines *game);

/* Writes the row's symbols, with no NUL. While the game is paused they are all hidden. */
void pz_mines_show_row(const pz_mines *game, uint32_t row, char *symbols);

/* Likewise for every row, each `stride` bytes after the one before. */
void pz_mines_show_board(const pz_mines *game, char *symbols, size_t stride);

/* Fails with PZ_GAME_OVER or PZ_PAUSED unless the game takes moves. */
pz_status pz_mines_check_playable(const pz_mines *game, pz_error *error);

/* Fails like `pz_mines_check_playable`, or with PZ_OUT_OF_BOUNDS. */
pz_status pz_mines_check_move(const pz_mines *game, pz_mines_move move, pz_error *error);

/* Why a move that passed its check would change nothing, or NULL if it would change something. */
const char *pz_mines_why_idle(const pz_mines *game, pz_mines_move move);

/* Makes a move, and appends the cells that now look different to `changes`, in ripple order. It
 * costs what it changes, or O(cells) if it ends the game.
 *
 * Fails like `pz_mines_check_move`, or with PZ_INVALID for a click before the mines are laid, and
 * then changes nothing. After PZ_NO_MEMORY the game is fit only to be destroyed. */
pz_status pz_mines_play(pz_mines *game, pz_mines_move move, int64_t now, pz_mines_changes *changes);

/* A click that first takes off a flag that is in its way, and lists that cell only once. */
pz_status pz_mines_force_open(pz_mines *game, uint32_t row, uint32_t col, int64_t now,
                              pz_mines_changes *changes);

/* Records that the player has had help. */
void pz_mines_assist(pz_mines *game, int64_t now);

/* Pauses or resumes. Fails with PZ_GAME_OVER. */
pz_status pz_mines_set_paused(pz_mines *game, bool paused, int64_t now);

/* What the clock would read at `now`. */
pz_mines_clock pz_mines_clock_at(const pz_mines *game, int64_t now);

/* Makes an earlier state of a game its present one, as an undo does: the game counts as assisted,
 * and its clock goes on from `clock` instead of being wound back. */
void pz_mines_take_back(pz_mines *earlier, pz_mines_clock clock, int64_t now);

#endif
