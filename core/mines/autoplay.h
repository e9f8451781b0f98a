/* Shows the solver a game, and lets it play on a copy. */
#ifndef PZ_MINES_AUTOPLAY_H
#define PZ_MINES_AUTOPLAY_H

#include "core/base/array.h"
#include "core/base/rng.h"
#include "core/base/text.h"
#include "core/mines/game.h"
#include "core/mines/solver/view.h"

/* Gives what the player sees. Its symbols are kept in `board`, which the caller frees. Fails with
 * PZ_NO_MEMORY. */
pz_status pz_mines_player_view(const pz_mines *game, pz_text *board, pz_mines_view *view);

/* Autoplay stops after the click with which it reaches either limit. */
typedef struct {
    size_t clicks;
    uint64_t steps; /* those of `pz_mines_solver_steps` */
} pz_mines_autoplay_limits;

/* What the solver did. To repeat it, lay any minefield and give each cell `pz_mines_force_open`. */
typedef struct {
    pz_allocator *memory;
    pz_text minefield; /* empty if the mines were laid already */
    PZ_ARRAY(pz_mines_cell) clicks;
} pz_mines_autoplay;

/* Makes one click, and more until the game is over or a limit is reached. Mines that are yet to
 * be laid come from `key`. Fails like `pz_mines_check_playable` or `pz_minefield_generate`. Free
 * `out` in either case. */
pz_status pz_mines_autoplay_run(pz_allocator *memory, const pz_mines *game, const pz_key *key,
                                pz_mines_autoplay_limits limits, pz_mines_autoplay *out,
                                pz_error *error);
void pz_mines_autoplay_free(pz_mines_autoplay *played);

#endif
