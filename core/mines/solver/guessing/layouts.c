/* Backtracking over the unknown cells. */
#include "core/mines/solver/guessing/layouts.h"

#include <math.h>

/* Dead ends are rare, so needing more tries than this for each layout means a position that is too
 * hard to list. */
enum { TRIES_PER_LAYOUT = 100 };

static bool can_go_on(const pz_position *known, uint32_t cell) {
    for (size_t i = 0; i < PZ_NEIGHBOURS; i++) {
        const pz_square *other = &known->squares[cell + known->around[i]];
        if (other->state == PZ_IS_OPEN &&
            (other->needed < 0 || other->needed > pz_bit_count(other->unknown))) {
            return false;
        }
    }
    return known->mines_left >= 0 && known->mines_left <= known->unknown_count;
}

/* Those beside numbers come first, since only they can fail. */
static void gather_cells(const pz_analysis *analysis, pz_layouts *layouts) {
    const pz_position *known = &analysis->known;
    for (size_t i = 0; i < pz_counter_cell_count(analysis->counter); i++) {
        uint32_t cell = pz_counter_cell(analysis->counter, i);
        if (pz_position_is(known, cell, PZ_IS_UNKNOWN)) {
            layouts->cells[layouts->cell_count++] = cell;
        }
    }
    for (uint32_t cell = 0; cell < known->size; cell++) {
        if (pz_position_is(known, cell, PZ_IS_UNKNOWN) &&
            !pz_counter_has(analysis->counter, cell)) {
            layouts->cells[layouts->cell_count++] = cell;
        }
    }
}

/* Returns false if the tries ran out. */
static bool backtrack(pz_position *known, pz_layouts *layouts, size_t tries) {
    size_t depth = 0; /* the cells that have a state */
    uint64_t mines = 0;
    bool fits = true;
    for (; tries > 0; tries--) {
        if (fits && depth < layouts->cell_count) {
            pz_position_suppose(known, layouts->cells[depth], PZ_IS_SAFE, 0);
            fits = can_go_on(known, layouts->cells[depth++]);
            continue;
        }
        if (fits && layouts->mines.count < layouts->mines.capacity) {
            layouts->mines.items[layouts->mines.count++] = mines;
        }
        /* Back to the latest cell that has not yet been tried as a mine. */
        for (; depth > 0 && mines >> (depth - 1) & 1; depth--) {
            pz_position_retract(known, layouts->cells[depth - 1]);
            mines ^= UINT64_C(1) << (depth - 1);
        }
        if (depth == 0) {
            return true;
        }
        pz_position_retract(known, layouts->cells[depth - 1]);
        pz_position_suppose(known, layouts->cells[depth - 1], PZ_IS_MINE, 0);
        mines |= UINT64_C(1) << (depth - 1);
        fits = can_go_on(known, layouts->cells[depth - 1]);
    }
    while (depth > 0) {
        pz_position_retract(known, layouts->cells[--depth]);
    }
    return false;
}

pz_status pz_layouts_list(pz_analysis *analysis, size_t most, pz_layouts *layouts) {
    pz_position *known = &analysis->known;
    if (!analysis->count.is_exact || known->unknown_count > PZ_ENDGAME_CELLS ||
        analysis->count.log_total > log((double)most + 0.5)) {
        return PZ_FULL;
    }
    size_t count = (size_t)lround(exp(analysis->count.log_total));
    if (!PZ_ARRAY_RESERVE(known->memory, layouts->mines, count)) {
        return PZ_NO_MEMORY;
    }
    gather_cells(analysis, layouts);
    return backtrack(known, layouts, (count + PZ_ENDGAME_CELLS) * TRIES_PER_LAYOUT) ? PZ_OK
                                                                                    : PZ_FULL;
}
