/* Picks a cell where none is certainly safe. */
#ifndef PZ_MINES_BEST_GUESS_H
#define PZ_MINES_BEST_GUESS_H

#include "core/mines/solver/analysis.h"
#include "core/mines/solver/guessing/guess.h"

typedef enum {
    PZ_EFFORT_HINT, /* answers within a few milliseconds on an expert board */
    PZ_EFFORT_PLAY,
} pz_effort;

/* The analysis has just been counted, and has an unknown cell. Fails with PZ_NO_MEMORY. */
pz_status pz_guess_best(pz_analysis *analysis, pz_effort effort, pz_guess *guess);

#endif
