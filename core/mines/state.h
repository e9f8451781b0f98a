/* The inside of a game. Private to core/mines/, since it sees the mines. */
#ifndef PZ_MINES_STATE_H
#define PZ_MINES_STATE_H

#include "core/mines/game.h"
#include "core/mines/grid.h"
#include "core/mines/solver/view.h"

struct pz_mines {
    pz_allocator *memory;
    pz_mines_summary summary;
    pz_grid grid;
    pz_span seed;
    int64_t changed_at; /* when the summary's clock was read */
    int64_t paused_ms;
    uint32_t opened; /* safe cells */
    pz_mines_cell start, first_opened;
    bool laid, has_start;
    bool is_secret;
    bool was_secret;   /* if so, the grid of a lost game is as the last move left it */
    uint8_t storage[]; /* the grid's cells, then the seed */
};

/* Brings the clock up to `now`. Every change begins with this. */
void pz_mines_tick(pz_mines *game, int64_t now);

/* How a cell looks once the game is over and all is shown. */
char pz_cell_symbol_at_the_end(uint8_t cell);

/* Measures a grid in O(cells). Fails with PZ_NO_MEMORY. */
pz_status pz_grid_measure(const pz_grid *grid, pz_allocator *scratch, pz_mines_stats *stats);

#endif
