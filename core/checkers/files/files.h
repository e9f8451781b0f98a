/* Games as files: Portable Draughts Notation, and lists of FENs. docs/files.md says what is read.
 */
#ifndef PZ_CHECKERS_FILES_H
#define PZ_CHECKERS_FILES_H

#include "core/base/text.h"
#include "core/checkers/game.h"

/* Long games between people have 200 plies, and random ones on the largest board a few thousand. */
enum { PZ_PDN_MAX_PLIES = 10000 };

typedef struct {
    size_t number; /* of the game in its file, from 1 */
    unsigned size; /* 0 leaves it to the file, and failing that is 8 */
} pz_checkers_choice;

typedef struct {
    pz_checkers_game *game;
    pz_text names[2]; /* by side, as the file has them; empty if unknown */
    size_t games;     /* in the file */
} pz_checkers_record;

/* Reads one game of a file of UTF-8. The caller frees the record, even after a failure. Fails with
 * PZ_OUT_OF_BOUNDS and no message if there are fewer games, or with PZ_INVALID and a message that
 * names the line. */
typedef pz_status pz_checkers_reader(pz_allocator *memory, pz_span file, pz_checkers_choice choice,
                                     pz_checkers_record *record, pz_error *error);

void pz_checkers_record_free(pz_checkers_record *record);

/* The rules can draw the game only after its last move. If they have not ended it, a result does,
 * by resignation or agreement. */
pz_checkers_reader pz_checkers_read_pdn;

/* A FEN a line, below any title. Each is a game with no moves. */
pz_checkers_reader pz_checkers_read_fen_list;

/* Whether the file starts like one of that format. Ask about FEN first: its ranges look like moves.
 */
bool pz_checkers_is_fen_list(pz_span file);
bool pz_checkers_is_pdn(pz_span file);

/* `names` are by side, each on one line, and empty if unknown. */
void pz_checkers_write_pdn(const pz_checkers_game *game, const pz_span names[2], pz_text *out);

#endif
