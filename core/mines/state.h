/* The inside of a game. Private to core/mines/, since it sees the mines. */
#ifndef PZ_MINES_STATE_H
#define PZ_MINES_STATE_H

#include "core/mines/game.h"
#include "core/mines/grid.h"
#include "core/mines/solver/view.h"

struct pz_mines {
    pz_allocator *memory;
    pz_mines_summary summary;
    int64_t changed_at; /* when the summary's clock was read */
    int64_t paused_ms;
    pz_mines_cell start;
    uint32_t first_opened; /* its index */
    uint32_t opened;       /* safe cells */
    uint32_t seed_size;
    bool has_seed, laid, has_start, is_secret;
    uint8_t storage[]; /* the grid's cells, then the seed */
};

/* A game holds no grid of its own, to be the smaller. That of a const game is only for reading. */
static inline pz_grid pz_mines_grid(const pz_mines *game) {
    const pz_mines_rules *rules = &game->summary.rules;
    return (pz_grid){rules->rows, rules->cols, (uint8_t *)game->storage};
}

/* Brings the clock up to `now`. Every change begins with this. */
void pz_mines_tick(pz_mines *game, int64_t now);

/* Whether its cells look as `pz_cell_symbol_at_the_end` says. */
static inline bool pz_mines_shows_all(const pz_mines *game) {
    pz_mines_status status = game->summary.status;
    return status == PZ_MINES_WON || (status == PZ_MINES_LOST && !game->is_secret);
}

/* Measures a grid in O(cells). Fails with PZ_NO_MEMORY. */
pz_status pz_grid_measure(pz_grid grid, pz_allocator *scratch, pz_mines_stats *stats);

#endif
