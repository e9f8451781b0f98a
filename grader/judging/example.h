/* The one failure of a part that a student sees in full. */
#ifndef GRADER_EXAMPLE_H
#define GRADER_EXAMPLE_H

#include "grader/judging/part_runner.h"

/* Makes this run of a case the part's example. `seed` is the case's. */
void example_record(part_runner *runner, const graded_case *one, pz_span seed, pz_span input,
                    const run_result *result);

/* Makes `errors` its standard error, less the program's temporary `folder`, which may be NULL. */
void example_keep_errors(failure_example *example, const char *folder, pz_span errors);

/* Runs the samples, and then the part's cases in `practice`, and records the first failure.
 * The cases that pass before it get their verdict. */
void example_search(part_runner *runner, const grading *practice, const graded_part *cases,
                    int64_t deadline);

/* Shrinks the example, if there is one, in at most 3 s, and adds the expected output. */
void example_finish(part_runner *runner, int64_t deadline);

#endif
