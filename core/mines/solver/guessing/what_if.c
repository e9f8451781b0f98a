/* The chance of a supposition is the layouts that fit it, divided by all layouts. */
#include "core/mines/solver/guessing/what_if.h"

#include <math.h>

double pz_what_if_chance(pz_what_if *what_if, bool total_only) {
    pz_analysis *analysis = what_if->analysis;
    if (!pz_what_if_has_steps(what_if)) {
        return 0;
    }
    pz_status status =
        pz_counter_count_position(analysis->counter, &analysis->known, (size_t)what_if->steps_left,
                                  total_only, &what_if->count);
    what_if->is_out_of_memory = status != PZ_OK;
    what_if->steps_left -= (int64_t)(what_if->count.steps + analysis->known.numbers.count);
    if (status != PZ_OK || !what_if->count.is_exact) {
        what_if->steps_left = 0;
        return 0;
    }
    return what_if->count.is_possible ? exp(what_if->count.log_total - analysis->count.log_total)
                                      : 0;
}
