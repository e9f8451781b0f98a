/* One run of the student's command, under limits. */
#ifndef GRADER_RUN_H
#define GRADER_RUN_H

#include "grader/commands/options.h"
#include "grader/process/run_as_user.h"

/* Runs `words` on the input and appends what it prints. True if it ended well; otherwise
 * `judgement` says why not. Nothing that it started outlives the call, and a signal to stop takes
 * effect only after that is so. Needs family_prepare(). */
bool run_command(char *const *words, const options *limits, const account *user, pz_span input,
                 pz_text *output, pz_judgement *judgement);

#endif
