/* The odds of every cell of a position, and a hint with its reason. */
#ifndef PZ_MINES_ADVICE_H
#define PZ_MINES_ADVICE_H

#include "core/base/array.h"
#include "core/base/text.h"
#include "core/mines/solver/solver.h"

typedef struct {
    pz_mines_choice choice;
    pz_text reason;                  /* a sentence or two for a beginner */
    PZ_ARRAY(pz_mines_cell) because; /* the numbers that prove it safe; none for a guess */
    PZ_ARRAY(pz_mines_cell) mines;   /* those that `reason` shows to be mines, in reading order */
} pz_mines_hint;

typedef struct {
    pz_allocator *memory;
    double *probabilities; /* row by row; 0 for an open cell. A 0 or a 1 is never a rounding. */
    bool is_exact;         /* false past the work limit, where they are estimates */
    bool has_hint;         /* false if every hidden cell is a mine */
    pz_mines_hint hint;
} pz_mines_advice;

/* Fails with PZ_CONTRADICTION or PZ_NO_MEMORY. Free the advice in either case. */
pz_status pz_mines_advise(pz_allocator *memory, const pz_mines_view *view, pz_mines_advice *advice,
                          pz_error *error);

/* Makes the hint point at the cell where the first click must be. Fails with PZ_NO_MEMORY. */
pz_status pz_mines_advise_start(const pz_mines_view *view, pz_mines_cell start,
                                pz_mines_advice *advice);

void pz_mines_advice_free(pz_mines_advice *advice);

#endif
