/* Asks how likely a position is after `pz_position_suppose`. All questions share a budget of
 * steps. */
#ifndef PZ_MINES_WHAT_IF_H
#define PZ_MINES_WHAT_IF_H

#include "core/mines/solver/analysis.h"

/* Chances that differ by less than this differ only by rounding. */
#define PZ_ROUNDING 1e-9

typedef struct {
    pz_analysis *analysis;
    int64_t steps_left;
    bool is_out_of_memory;
    pz_count count; /* the latest */
} pz_what_if;

/* Once this is false, the result of the latest count must be ignored. */
static inline bool pz_what_if_has_steps(const pz_what_if *what_if) {
    return what_if->steps_left > 0;
}

/* The chance that everything now supposed in the analysis's position is true. */
double pz_what_if_chance(pz_what_if *what_if, bool total_only);

#endif
