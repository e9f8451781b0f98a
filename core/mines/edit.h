/* Changing a game in a way that can be taken back. An edit is one move, or several:
 *
 *     pz_mines_edit edit;
 *     pz_mines_begin_edit(game, &edit);
 *     pz_status status = pz_mines_play(game, move, now, &edit.changes);
 *     pz_mines_end_edit(game, &edit, status, inverse);
 */
#ifndef PZ_MINES_EDIT_H
#define PZ_MINES_EDIT_H

#include "core/base/text.h"
#include "core/mines/game.h"

/* All that an edit can alter besides cells and statistics. Every inverse holds one, so it is
 * smaller than a summary. */
typedef struct {
    int64_t elapsed_ms, paused_ms, changed_at;
    int32_t mines_left;
    uint32_t clicks, opened;
    uint8_t status;
    bool laid, started, assisted;
} pz_mines_counters;

/* Callers use `changes`, and leave the rest alone. It must not move until it ends. */
typedef struct {
    pz_allocator allocator; /* of `changes`, which moves to `memory` when it outgrows `few` */
    pz_allocator *memory;
    pz_mines_change few[16]; /* so that most moves allocate nothing */
    pz_mines_changes changes;
    pz_mines_counters before;
} pz_mines_edit;

void pz_mines_begin_edit(pz_mines *game, pz_mines_edit *edit);

/* Makes moves in order until the game is over, and counts them in `made`. They must be the edit's
 * only ones. Its changes then list once each cell that looks different, in the order of first
 * change. It takes a bit a cell besides the moves, and fails like `pz_mines_play`. */
pz_status pz_mines_play_all(pz_mines *game, pz_mines_edit *edit, const pz_mines_move *moves,
                            size_t count, int64_t now, size_t *made);

/* Frees the edit. Unless `outcome` is PZ_OK, it puts the game back as it was, which needs no
 * memory. Otherwise it appends to `inverse`, which may be NULL, 48 bytes and then four for each
 * changed cell or a bit for each cell of the board, whichever is less. */
void pz_mines_end_edit(pz_mines *game, pz_mines_edit *edit, pz_status outcome, pz_text *inverse);

/* Takes back the latest edit that is in force, at the cost of that edit. An inverse holds bytes as
 * they lie in memory and is not checked, so it must never be stored. */
void pz_mines_revert(pz_mines *game, pz_span inverse);

/* How many cells that will look at. O(1). */
size_t pz_mines_revert_cost(const pz_mines *game, pz_span inverse);

#endif
