/* Runs one part's program on an input, and judges what it did. */
#ifndef GRADER_PART_RUNNER_H
#define GRADER_PART_RUNNER_H

#include "grader/judging/options.h"
#include "grader/process/run.h"
#include "grader/submission/submission.h"

/* Deadlines are in steady_milliseconds(). */
#define NO_DEADLINE INT64_MAX

/* Starts as {0}, with the first three members set. */
typedef struct {
    const grading *results;
    graded_part *part;
    const judging_options *options;
    char **words;        /* NULL until the program is ready */
    run_request request; /* less the input */
    int64_t fastest;     /* milliseconds of its quickest run to the end; 0 before one */
    const built_validator *validator; /* its package's, or NULL */
    pz_judgement validator_hang;      /* once the validator has hung, which ends the part */
    bool can_be_sanitized;
    const package_case *example_case; /* behind the part's example, if the part is a package */
    bool example_ended_by_signal;
} part_runner;

/* Checks the part's package, if it has one, and builds its validators. False with a refusal. */
bool part_runner_open_package(part_runner *self, validator_cache *cache, pz_judgement *refusal);

/* Takes the program, and works out its limits. False if memory ran out. */
bool part_runner_prepare(part_runner *self, const student_program *program);
void part_runner_free(part_runner *self);

/* Leaves the verdict in `result`. That is PZ_NOT_RUN if the deadline came before the run's end.
 * `packaged` is the case that has this input if the part is a package, and otherwise NULL. */
void part_runner_try(part_runner *self, const package_case *packaged, pz_span input,
                     int64_t deadline, run_result *result);

/* Gives the case the verdict and the time of that run. */
void part_runner_record(const part_runner *self, const run_result *result, graded_case *one);

/* Milliseconds for one case, where no option and no sanitizer changes them. */
int64_t part_time_limit(const assignment_part *part);

/* Whether the program ran, and is at fault. */
bool is_program_failure(pz_verdict verdict);

#endif
