/* Grades one submission, or one command, against an assignment. It prints nothing. */
#ifndef GRADER_JUDGING_H
#define GRADER_JUDGING_H

#include "grader/judging/options.h"

/* Call it once, before judging. It returns in a new process, as process_tree_prepare() does, in
 * which a signal to stop is deferred: see grader/process/stop.h. main() then dies by it. */
pz_status judging_prepare(pz_error *error);

/* Gives every case of `results`, fresh from grading_init(), a verdict, and each part its program
 * and example. After a signal to stop, or past the time budget, the rest are PZ_NOT_RUN. It leaves
 * no process and no temporary file. */
void judging_run(grading *results, const judging_options *options);

/* The message of the first PZ_GRADER_ERROR, or NULL. */
const char *judging_first_error(const grading *results);

#endif
