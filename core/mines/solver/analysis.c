/* Runs deductions and counts on a position, and says why one is impossible. */
#include "core/mines/solver/analysis.h"

#include <inttypes.h>

#include "core/base/text.h"

enum {
    CELLS_PER_STEP = 8, /* of a pass over the board */
    OPENING_INSET = 3,  /* from the corner, in rows and in columns */
};

pz_status pz_survey_init(pz_survey *survey, pz_allocator *memory, const pz_mines_view *view) {
    *survey = (pz_survey){view->rules};
    pz_status status = pz_position_init(&survey->known, memory, view);
    survey->counter = pz_counter_create(memory, survey->known.size);
    survey->chances = pz_reallocate(memory, NULL, survey->known.size, sizeof *survey->chances);
    return survey->counter && survey->chances ? status : PZ_NO_MEMORY;
}

void pz_survey_free(pz_survey *survey) {
    pz_free(survey->known.memory, survey->chances);
    pz_counter_destroy(survey->counter);
    pz_position_free(&survey->known);
}

static pz_status fail_at(const pz_survey *survey, uint32_t culprit, pz_error *error) {
    if (culprit == 0) {
        return pz_fail(error, PZ_CONTRADICTION,
                       "the numbers cannot all be right with exactly %" PRIu32 " mine%s on the "
                       "board; check the count",
                       survey->rules.mines, pz_plural(survey->rules.mines));
    }
    pz_mines_cell place = pz_position_place(&survey->known, culprit);
    return pz_fail(error, PZ_CONTRADICTION,
                   "no mines fit both the cell at row %" PRIu32 ", col %" PRIu32 " and the cells "
                   "around it; check the numbers there",
                   place.row, place.col);
}

pz_status pz_survey_deduce(pz_survey *survey, pz_error *error) {
    uint32_t culprit = 0;
    return pz_position_deduce(&survey->known, &culprit) ? PZ_OK : fail_at(survey, culprit, error);
}

pz_status pz_survey_count(pz_survey *survey, pz_error *error) {
    pz_position *known = &survey->known;
    pz_position_tidy(known);
    pz_status status =
        pz_counter_count_position(survey->counter, known, PZ_COUNT_LIMIT, false, &survey->count);
    if (status != PZ_OK) {
        return status;
    }
    survey->steps += survey->count.steps + known->size / CELLS_PER_STEP;
    if (!survey->count.is_possible) {
        return fail_at(survey, survey->count.culprit, error);
    }
    for (uint32_t cell = 0; cell < known->size; cell++) {
        if (pz_position_is(known, cell, PZ_IS_UNKNOWN)) {
            double chance = pz_counter_chance(survey->counter, cell);
            survey->chances[cell] = chance;
            if (chance == 0 || chance == 1) {
                pz_position_settle(known, cell, chance == 0 ? PZ_IS_SAFE : PZ_IS_MINE);
            }
        }
    }
    return PZ_OK;
}

bool pz_survey_first_click(const pz_survey *survey, uint32_t *cell) {
    const pz_mines_rules *rules = &survey->rules;
    if (rules->first_click == PZ_MINES_FIRST_ANY ||
        survey->known.unknown_count < pz_mines_cell_count(rules)) {
        return false;
    }
    /* A corner is the likeliest to open. A promised opening is worth most a little way in. */
    uint32_t inset = rules->first_click == PZ_MINES_FIRST_OPENING ? OPENING_INSET : 0;
    uint32_t row = (rules->rows - 1) / 2;
    uint32_t col = (rules->cols - 1) / 2;
    *cell = pz_position_cell(&survey->known, inset < row ? inset : row, inset < col ? inset : col);
    return true;
}
