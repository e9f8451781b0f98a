/* A supposition's chance is its share of the ways. */
#include "core/mines/solver/guessing/what_if.h"

#include <math.h>

double pz_trials_weigh(pz_trials *trials, bool total_only) {
    pz_survey *survey = trials->survey;
    if (!pz_trials_go_on(trials)) {
        return 0;
    }
    pz_status status = pz_counter_count_position(
        survey->counter, &survey->known, (size_t)trials->steps_left, total_only, &trials->count);
    trials->is_out_of_memory = status != PZ_OK;
    trials->steps_left -= (int64_t)(trials->count.steps + survey->known.numbers.count);
    if (status != PZ_OK || !trials->count.is_exact) {
        trials->steps_left = 0;
        return 0;
    }
    return trials->count.is_possible ? exp(trials->count.log_total - survey->count.log_total) : 0;
}
