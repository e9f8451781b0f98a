/* Lays the mines that a candidate starts from. */
#include <string.h>

#include "core/mines/no_guess/candidate.h"

static void add_to_pool(pz_candidate *candidate, int64_t row, int64_t col) {
    if (col >= 0 && col < candidate->rules.cols) {
        candidate->pool.cells[candidate->pool.count++] =
            pz_position_cell(&candidate->known, (uint32_t)row, (uint32_t)col);
    }
}

/* Adds the cells that are `reach` from the click, which is not 0. */
static void add_ring(pz_candidate *candidate, int64_t reach) {
    const int64_t top = candidate->click.row - reach;
    const int64_t bottom = candidate->click.row + reach;
    const int64_t left = candidate->click.col - reach;
    const int64_t right = candidate->click.col + reach;
    for (int64_t row = top < 0 ? 0 : top; row <= bottom && row < candidate->rules.rows; row++) {
        int64_t stride = row == top || row == bottom ? 1 : right - left;
        for (int64_t col = left; col <= right; col += stride) {
            add_to_pool(candidate, row, col);
        }
    }
}

/* Lists the cells that may hold a mine, nearest to the click first. */
static void fill_pool(pz_candidate *candidate) {
    const pz_mines_rules *rules = &candidate->rules;
    const uint32_t longer_side = rules->rows > rules->cols ? rules->rows : rules->cols;
    candidate->pool.count = 0;
    for (uint32_t reach = candidate->clear_radius + 1; reach < longer_side; reach++) {
        add_ring(candidate, reach);
    }
}

void pz_candidate_lay(pz_candidate *candidate, double most_density) {
    fill_pool(candidate);
    const uint32_t cells = (uint32_t)candidate->pool.count;
    uint32_t clear = cells - candidate->rules.mines;
    const double widest = clear / (1 - most_density);
    const uint32_t mixed = widest < cells ? (uint32_t)widest : cells;

    memset(candidate->mines, 0, candidate->known.size);
    for (uint32_t i = 0; i < cells; i++) {
        bool is_clear = i < mixed && pz_rng_below(&candidate->rng, mixed - i) < clear;
        candidate->mines[candidate->pool.cells[i]] = !is_clear;
        clear -= is_clear;
    }
    candidate->steps += candidate->known.size;
}
