/* One run of the student's command, under limits. */
#ifndef GRADER_RUN_H
#define GRADER_RUN_H

#include "core/base/text.h"
#include "core/exercises/verdict.h"
#include "grader/process/run_as_user.h"

typedef struct {
    int64_t milliseconds; /* by the clock */
    int64_t output_bytes;
    int64_t memory_bytes; /* resident, over all the command's processes */
} run_limits;

/* Runs `words` on the input and appends what it prints. True if it ended well; otherwise
 * `judgement` says why not. Nothing that it started outlives the call, and a signal to stop takes
 * effect only after that is so. Needs process_tree_prepare(). */
bool run_command(char *const *words, const run_limits *limits, const run_as_user *user,
                 pz_span input, pz_text *output, pz_judgement *judgement);

#endif
