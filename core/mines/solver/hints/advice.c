/* Settles all that is certain, notes the odds, and then proves a cell safe or picks a guess. */
#include "core/mines/solver/hints/advice.h"

#include "core/mines/solver/guessing/best_guess.h"
#include "core/mines/solver/hints/wording.h"

static pz_status settle_all(pz_analysis *analysis, pz_error *error) {
    pz_status status = PZ_OK;
    uint32_t cell = 0;
    do {
        status = pz_analysis_deduce(analysis, error);
    } while (status == PZ_OK && pz_position_take_safe(&analysis->known, &cell));
    return status == PZ_OK ? pz_analysis_count(analysis, error) : status;
}

/* Returns whether a hidden cell is safe. */
static bool note_probabilities(const pz_analysis *analysis, double *probability) {
    const pz_position *known = &analysis->known;
    bool has_safe = false;
    for (uint32_t row = 0; row < known->rows; row++) {
        for (uint32_t col = 0; col < known->cols; col++) {
            uint32_t cell = pz_position_cell(known, row, col);
            *probability++ = pz_position_is(known, cell, PZ_IS_UNKNOWN)
                                 ? analysis->chances[cell]
                                 : pz_position_is(known, cell, PZ_IS_MINE);
            has_safe |= pz_position_is(known, cell, PZ_IS_SAFE);
        }
    }
    return has_safe;
}

static pz_status cite(const pz_position *seen, const pz_proof *proof, pz_mines_hint *hint) {
    if (!PZ_ARRAY_RESERVE(seen->memory, hint->because, proof->numbers.count)) {
        return PZ_NO_MEMORY;
    }
    for (size_t i = 0; i < proof->numbers.count; i++) {
        hint->because.items[hint->because.count++] =
            pz_position_place(seen, proof->numbers.items[i]);
    }
    hint->choice.cell = pz_position_place(seen, proof->cell);
    pz_shown_mines shown = pz_word_proof(seen, proof, &hint->reason);
    if (!PZ_ARRAY_RESERVE(seen->memory, hint->mines, shown.count)) {
        return PZ_NO_MEMORY;
    }
    for (size_t i = 0; i < shown.count; i++) {
        hint->mines.items[hint->mines.count++] = pz_position_place(seen, shown.cells[i]);
    }
    return PZ_OK;
}

static pz_status hint_at_safe_cell(pz_analysis *analysis, const pz_mines_view *view,
                                   pz_mines_hint *hint) {
    pz_position seen;
    pz_proof proof = {0};
    pz_status status = pz_position_init(&seen, analysis->known.memory, view);
    if (status == PZ_OK) {
        pz_position_tidy(&seen);
        status = pz_prove_briefly(&seen, analysis, &proof);
    }
    if (status == PZ_OK && !proof.cell) {
        status = pz_prove_at_length(&seen, analysis, &proof);
    }
    if (status == PZ_OK) {
        status = cite(&seen, &proof, hint);
    }
    pz_free(seen.memory, proof.numbers.items);
    pz_position_free(&seen);
    return status;
}

static pz_status hint_at_guess(pz_analysis *analysis, pz_mines_advice *advice) {
    pz_guess guess = {0};
    pz_status status = pz_guess_best(analysis, PZ_EFFORT_HINT, &guess);
    if (status == PZ_OK) {
        pz_mines_cell cell = pz_position_place(&analysis->known, guess.cell);
        double chance = advice->probabilities[(size_t)cell.row * analysis->known.cols + cell.col];
        advice->hint.choice = (pz_mines_choice){cell, chance};
        pz_word_guess(analysis, guess, chance, advice->is_exact, &advice->hint.reason);
    }
    return status;
}

static pz_status advise(pz_analysis *analysis, const pz_mines_view *view, pz_mines_advice *advice,
                        pz_error *error) {
    uint32_t first = 0;
    bool is_first_click = pz_analysis_first_click(analysis, &first);
    pz_status status = settle_all(analysis, error);
    if (status != PZ_OK) {
        return status;
    }
    bool has_safe = note_probabilities(analysis, advice->probabilities);
    advice->is_exact = analysis->count.is_exact;
    advice->has_hint = has_safe || analysis->known.unknown_count > 0;
    if (!advice->has_hint) {
        return PZ_OK;
    }
    if (is_first_click) {
        advice->hint.choice.cell = pz_position_place(&analysis->known, first);
        pz_word_first_click(analysis, first, &advice->hint.reason);
        return PZ_OK;
    }
    return has_safe ? hint_at_safe_cell(analysis, view, &advice->hint)
                    : hint_at_guess(analysis, advice);
}

pz_status pz_mines_advise(pz_allocator *memory, const pz_mines_view *view, pz_mines_advice *advice,
                          pz_error *error) {
    *advice = (pz_mines_advice){memory, .hint.reason.memory = memory};
    advice->probabilities = pz_allocate(memory, pz_mines_cell_count(&view->rules), sizeof(double));
    pz_analysis analysis;
    pz_status status = pz_analysis_init(&analysis, memory, view);
    if (status == PZ_OK) {
        status = advice->probabilities ? advise(&analysis, view, advice, error) : PZ_NO_MEMORY;
    }
    pz_analysis_free(&analysis);
    return advice->hint.reason.failed ? PZ_NO_MEMORY : status;
}

pz_status pz_mines_advise_start(const pz_mines_view *view, pz_mines_cell start,
                                pz_mines_advice *advice) {
    pz_mines_hint *hint = &advice->hint;
    double chance = advice->probabilities[(size_t)start.row * view->rules.cols + start.col];
    hint->choice =
        (pz_mines_choice){start, view->rules.first_click == PZ_MINES_FIRST_ANY ? chance : 0};
    hint->because.count = hint->mines.count = 0;
    pz_text_free(&hint->reason);
    pz_word_start(start, &hint->reason);
    return hint->reason.failed ? PZ_NO_MEMORY : PZ_OK;
}

void pz_mines_advice_free(pz_mines_advice *advice) {
    pz_free(advice->memory, advice->probabilities);
    pz_free(advice->memory, advice->hint.because.items);
    pz_free(advice->memory, advice->hint.mines.items);
    pz_text_free(&advice->hint.reason);
}
