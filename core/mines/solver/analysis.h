/* A position and each cell's chance of a mine. Both the solver and a hint start from one. */
#ifndef PZ_MINES_ANALYSIS_H
#define PZ_MINES_ANALYSIS_H

#include "core/mines/solver/counting/counter.h"

typedef struct {
    pz_mines_rules rules;
    pz_position known;
    pz_counter *counter; /* free for any use between counts */
    pz_count count;      /* the latest */
    uint64_t steps;      /* spent on all its counts and guesses */
    double *chances;     /* of each unknown cell, as of the latest count */
} pz_analysis;

/* Free it whether or not this fails with PZ_NO_MEMORY. */
pz_status pz_analysis_init(pz_analysis *analysis, pz_allocator *memory, const pz_mines_view *view);
void pz_analysis_free(pz_analysis *analysis);

/* Like `pz_position_deduce`. Fails with PZ_CONTRADICTION. */
pz_status pz_analysis_deduce(pz_analysis *analysis, pz_error *error);

/* Finds the chances, and settles the cells that are certain. Fails with PZ_CONTRADICTION or
 * PZ_NO_MEMORY. */
pz_status pz_analysis_count(pz_analysis *analysis, pz_error *error);

/* If no cell is open and the rules promise a safe first click, gives the best one. */
bool pz_analysis_first_click(const pz_analysis *analysis, uint32_t *cell);

#endif
