/* Lays the mines that a draft starts from. */
#include <string.h>

#include "core/mines/no_guess/candidate.h"

static void add_to_pool(pz_draft *draft, int64_t row, int64_t col) {
    if (col >= 0 && col < draft->rules.cols) {
        draft->pool.cells[draft->pool.count++] =
            pz_position_cell(&draft->known, (uint32_t)row, (uint32_t)col);
    }
}

/* Adds the cells that are `reach` from the click, which is not 0. */
static void add_ring(pz_draft *draft, int64_t reach) {
    const int64_t top = draft->click.row - reach;
    const int64_t bottom = draft->click.row + reach;
    const int64_t left = draft->click.col - reach;
    const int64_t right = draft->click.col + reach;
    for (int64_t row = top < 0 ? 0 : top; row <= bottom && row < draft->rules.rows; row++) {
        int64_t stride = row == top || row == bottom ? 1 : right - left;
        for (int64_t col = left; col <= right; col += stride) {
            add_to_pool(draft, row, col);
        }
    }
}

/* Lists the cells that may hold a mine, nearest to the click first. */
static void fill_pool(pz_draft *draft) {
    const pz_mines_rules *rules = &draft->rules;
    const uint32_t longer_side = rules->rows > rules->cols ? rules->rows : rules->cols;
    draft->pool.count = 0;
    for (uint32_t reach = draft->spared_reach + 1; reach < longer_side; reach++) {
        add_ring(draft, reach);
    }
}

void pz_draft_lay(pz_draft *draft, double most_density) {
    fill_pool(draft);
    const uint32_t cells = (uint32_t)draft->pool.count;
    uint32_t clear = cells - draft->rules.mines;
    const double widest = clear / (1 - most_density);
    const uint32_t mixed = widest < cells ? (uint32_t)widest : cells;

    memset(draft->mines, 0, draft->known.size);
    for (uint32_t i = 0; i < cells; i++) {
        bool is_clear = i < mixed && pz_rng_below(&draft->rng, mixed - i) < clear;
        draft->mines[draft->pool.cells[i]] = !is_clear;
        clear -= is_clear;
    }
    draft->steps += draft->known.size;
}
