/* Tries the cheap deductions, then a count, and only then a guess. */
#include "core/mines/solver/solver.h"

#include "core/mines/solver/guessing/best_guess.h"

struct pz_mines_solver {
    pz_analysis analysis;
};

pz_status pz_mines_solver_create(pz_allocator *memory, const pz_mines_view *view,
                                 pz_mines_solver **solver) {
    pz_mines_solver *made = pz_allocate(memory, 1, sizeof *made);
    pz_status status = made ? pz_analysis_init(&made->analysis, memory, view) : PZ_NO_MEMORY;
    if (status != PZ_OK) {
        pz_mines_solver_destroy(made);
        return status;
    }
    *solver = made;
    return PZ_OK;
}

void pz_mines_solver_destroy(pz_mines_solver *solver) {
    if (solver) {
        pz_analysis_free(&solver->analysis);
        pz_free(solver->analysis.known.memory, solver);
    }
}

void pz_mines_solver_learn(pz_mines_solver *solver, pz_mines_cell cell, char symbol) {
    pz_position *known = &solver->analysis.known;
    uint32_t index = pz_position_cell(known, cell.row, cell.col);
    int number = pz_view_number(symbol);
    if (number >= 0 && !pz_position_is(known, index, PZ_IS_OPEN)) {
        pz_position_open(known, index, number);
    }
}

static pz_status find_cell(pz_analysis *analysis, uint32_t *cell, double *chance, pz_error *error) {
    if (analysis->rules.mines == pz_mines_cell_count(&analysis->rules)) {
        /* A board of nothing but mines does not count as won, so the solver must click one. */
        *cell = pz_position_cell(&analysis->known, 0, 0);
        *chance = 1;
        return PZ_OK;
    }
    if (pz_analysis_first_click(analysis, cell)) {
        return PZ_OK;
    }
    pz_status status = pz_analysis_deduce(analysis, error);
    if (status != PZ_OK || pz_position_take_safe(&analysis->known, cell)) {
        return status;
    }
    status = pz_analysis_count(analysis, error);
    if (status != PZ_OK || pz_position_take_safe(&analysis->known, cell)) {
        return status;
    }
    if (analysis->known.unknown_count == 0) {
        return pz_fail(error, PZ_GAME_OVER, "every hidden cell is a mine");
    }
    pz_guess guess = {0};
    status = pz_guess_best(analysis, PZ_EFFORT_PLAY, &guess);
    *cell = guess.cell;
    *chance = status == PZ_OK ? analysis->chances[guess.cell] : 0;
    return status;
}

pz_status pz_mines_solver_choose(pz_mines_solver *solver, pz_mines_choice *choice,
                                 pz_error *error) {
    uint32_t cell = 0;
    double chance = 0;
    pz_status status = find_cell(&solver->analysis, &cell, &chance, error);
    if (status == PZ_OK) {
        *choice = (pz_mines_choice){pz_position_place(&solver->analysis.known, cell), chance};
    }
    return status;
}

uint64_t pz_mines_solver_steps(const pz_mines_solver *solver) {
    return solver->analysis.steps;
}
