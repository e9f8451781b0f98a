/* Runs deductions and counts on a position, and says why one is impossible. */
#include "core/mines/solver/analysis.h"

#include <inttypes.h>

#include "core/base/text.h"

enum {
    CELLS_PER_STEP = 8, /* of a pass over the board */
    OPENING_INSET = 3,  /* from the corner, in rows and in columns */
};

pz_status pz_analysis_init(pz_analysis *analysis, pz_allocator *memory, const pz_mines_view *view) {
    *analysis = (pz_analysis){view->rules};
    pz_status status = pz_position_init(&analysis->known, memory, view);
    analysis->counter = pz_counter_create(memory, analysis->known.size);
    analysis->chances =
        pz_reallocate(memory, NULL, analysis->known.size, sizeof *analysis->chances);
    return analysis->counter && analysis->chances ? status : PZ_NO_MEMORY;
}

void pz_analysis_free(pz_analysis *analysis) {
    pz_free(analysis->known.memory, analysis->chances);
    pz_counter_destroy(analysis->counter);
    pz_position_free(&analysis->known);
}

static pz_status fail_at(const pz_analysis *analysis, uint32_t culprit, pz_error *error) {
    if (culprit == 0) {
        return pz_fail(error, PZ_CONTRADICTION,
                       "the numbers cannot all be right with exactly %" PRIu32 " mine%s on the "
                       "board; check the count",
                       analysis->rules.mines, pz_plural(analysis->rules.mines));
    }
    pz_mines_cell place = pz_position_place(&analysis->known, culprit);
    return pz_fail(error, PZ_CONTRADICTION,
                   "no mines fit both the cell at row %" PRIu32 ", col %" PRIu32 " and the cells "
                   "around it; check the numbers there",
                   place.row, place.col);
}

pz_status pz_analysis_deduce(pz_analysis *analysis, pz_error *error) {
    uint32_t culprit = 0;
    return pz_position_deduce(&analysis->known, &culprit) ? PZ_OK
                                                          : fail_at(analysis, culprit, error);
}

pz_status pz_analysis_count(pz_analysis *analysis, pz_error *error) {
    pz_position *known = &analysis->known;
    pz_position_tidy(known);
    pz_status status = pz_counter_count_position(analysis->counter, known, PZ_COUNT_LIMIT, false,
                                                 &analysis->count);
    if (status != PZ_OK) {
        return status;
    }
    analysis->steps += analysis->count.steps + known->size / CELLS_PER_STEP;
    if (!analysis->count.is_possible) {
        return fail_at(analysis, analysis->count.culprit, error);
    }
    for (uint32_t cell = 0; cell < known->size; cell++) {
        if (pz_position_is(known, cell, PZ_IS_UNKNOWN)) {
            double chance = pz_counter_chance(analysis->counter, cell);
            analysis->chances[cell] = chance;
            if (chance == 0 || chance == 1) {
                pz_position_settle(known, cell, chance == 0 ? PZ_IS_SAFE : PZ_IS_MINE);
            }
        }
    }
    return PZ_OK;
}

bool pz_analysis_first_click(const pz_analysis *analysis, uint32_t *cell) {
    const pz_mines_rules *rules = &analysis->rules;
    if (rules->first_click == PZ_MINES_FIRST_ANY ||
        analysis->known.unknown_count < pz_mines_cell_count(rules)) {
        return false;
    }
    /* A corner is the likeliest cell to be blank. But where the rules promise a blank, one a little
     * way in from the corner opens more. */
    uint32_t inset = rules->first_click == PZ_MINES_FIRST_OPENING ? OPENING_INSET : 0;
    uint32_t row = (rules->rows - 1) / 2;
    uint32_t col = (rules->cols - 1) / 2;
    *cell =
        pz_position_cell(&analysis->known, inset < row ? inset : row, inset < col ? inset : col);
    return true;
}
