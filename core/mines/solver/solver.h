/* Plays minesweeper: a cell that is certainly safe while there is one, and else the best guess.
 * Its effort is counted in steps, so the same position gets the same choice every time. */
#ifndef PZ_MINES_SOLVER_H
#define PZ_MINES_SOLVER_H

#include <stdbool.h>

#include "core/base/memory.h"
#include "core/mines/solver/view.h"

typedef struct pz_mines_solver pz_mines_solver;

/* Keeps nothing of `view`. Fails with PZ_NO_MEMORY. */
pz_status pz_mines_solver_create(pz_allocator *memory, const pz_mines_view *view,
                                 pz_mines_solver **solver);

/* `solver` may be NULL. */
void pz_mines_solver_destroy(pz_mines_solver *solver);

/* Tells it how a cell of the board now looks. It ignores all but a cell that has opened. */
void pz_mines_solver_learn(pz_mines_solver *solver, pz_mines_cell cell, char symbol);

typedef struct {
    pz_mines_cell cell;
    double mine_probability; /* 0 only if it is certainly safe */
} pz_mines_choice;

/* The cell to open next, which it must be told of before it is asked again. Fails with
 * PZ_NO_MEMORY, PZ_CONTRADICTION, or PZ_GAME_OVER if every hidden cell is a mine. */
pz_status pz_mines_solver_choose(pz_mines_solver *solver, pz_mines_choice *choice, pz_error *error);

/* The steps that its counts and guesses have taken so far, at 10 to 25 ns each. */
uint64_t pz_mines_solver_steps(const pz_mines_solver *solver);

#endif
