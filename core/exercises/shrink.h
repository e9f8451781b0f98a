/* Finds a small valid input on which a program still fails. */
#ifndef PZ_EXERCISES_SHRINK_H
#define PZ_EXERCISES_SHRINK_H

#include "core/exercises/exercise.h"

/* More seldom help: an input that is still large by then has to be. */
enum { PZ_MAX_TRIALS = 200 };

typedef enum { PZ_TRIAL_FAILS_ALIKE, PZ_TRIAL_DIFFERS, PZ_TRIAL_STOP } pz_trial_result;

/* Runs the program on a valid input. It answers PZ_TRIAL_STOP once its own budget is spent. */
typedef pz_trial_result pz_trial(void *context, pz_span input);

/* Replaces `input` by the last candidate that failed alike, if any did. The likeliest short ones
 * come first, so a few trials usually give a short input, and more only polish it. Fails with
 * PZ_NO_MEMORY, and `input` then still fails. */
pz_status pz_exercise_shrink(const pz_exercise *exercise, pz_allocator *scratch, pz_text *input,
                             pz_trial *trial, void *context);

#endif
