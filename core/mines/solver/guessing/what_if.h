/* Counts of positions that might be, within one allowance of steps. */
#ifndef PZ_MINES_TRIAL_H
#define PZ_MINES_TRIAL_H

#include "core/mines/solver/analysis.h"

/* Chances that differ by less than this differ only by rounding. */
#define PZ_ROUNDING 1e-9

typedef struct {
    pz_survey *survey;
    int64_t steps_left;
    bool is_out_of_memory;
    pz_count count; /* the latest */
} pz_trials;

/* Once it is false, what the latest trials gave means nothing. */
static inline bool pz_trials_go_on(const pz_trials *trials) {
    return trials->steps_left > 0;
}

/* The chance of all that the survey's position now supposes. */
double pz_trials_weigh(pz_trials *trials, bool total_only);

#endif
