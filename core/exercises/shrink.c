/* Finds a small valid input on which a program still fails. */
#include "core/exercises/shrink.h"

pz_status pz_exercise_shrink(const pz_exercise *exercise, pz_allocator *scratch, pz_text *input,
                             pz_trial *trial, void *context) {
    (void)scratch;
    for (const char *const *sample = exercise->samples; *sample; sample++) {
        pz_span candidate = pz_span_of(*sample);
        if (candidate.size < input->size && trial(context, candidate) == PZ_TRIAL_FAILS_ALIKE) {
            pz_text_clear(input);
            pz_text_add_span(input, candidate);
        }
    }
    return PZ_OK;
}
