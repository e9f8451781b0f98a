/* What makes one board the same test for every player: a fixed first click, a loss that gives no
 * other mine away, and a clock that starts for all at once. */
#ifndef PZ_MINES_FAIR_PLAY_H
#define PZ_MINES_FAIR_PLAY_H

#include "core/base/text.h"
#include "core/mines/game.h"
#include "core/mines/solver/view.h"

/* From now on `pz_mines_check_move` refuses a first click on any other cell, with
 * PZ_INVALID. Fails with PZ_OUT_OF_BOUNDS. */
pz_status pz_mines_set_start(pz_mines *game, pz_mines_cell start);

/* NULL if the first click may be anywhere. */
const pz_mines_cell *pz_mines_start(const pz_mines *game);

/* The start while no cell is open, and otherwise NULL. */
const pz_mines_cell *pz_mines_pending_start(const pz_mines *game);

/* A game that is lost while it is secret shows the mine that was hit, but no other mine and no
 * wrong flag, until it is secret no longer. */
void pz_mines_set_secret(pz_mines *game, bool is_secret);
bool pz_mines_is_secret(const pz_mines *game);

/* Whether its seed and its statistics, which tell of the mines, may be shown. */
bool pz_mines_is_disclosed(const pz_mines *game);

/* Makes the clock run from `from`, or if that is 0 from the first click. Does nothing once a move
 * has been made. */
void pz_mines_set_clock_start(pz_mines *game, int64_t from);

/* The length of the pauses that have ended. An undo sets it, so as not to wind it back. */
int64_t pz_mines_paused_ms(const pz_mines *game);
void pz_mines_set_paused_ms(pz_mines *game, int64_t paused_ms);

/* How many safe cells are open. */
uint32_t pz_mines_opened(const pz_mines *game);

/* The cell of the first click. Some safe cell must be open. */
pz_mines_cell pz_mines_first_opened(const pz_mines *game);

/* The time of the latest change. */
int64_t pz_mines_changed_at(const pz_mines *game);

/* Appends the minefield of a game that is over. If memory runs out, `minefield->failed` says so. */
void pz_mines_add_minefield(const pz_mines *game, pz_text *minefield);

#endif
