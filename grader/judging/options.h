/* What to judge, and how. */
#ifndef GRADER_JUDGING_OPTIONS_H
#define GRADER_JUDGING_OPTIONS_H

#include "api/grading/grading.h"
#include "grader/packages/validators.h"
#include "grader/process/request.h"

/* Of the part's name and a number from 1. */
#define SAMPLE_NAME_FORMAT "%s/sample-%zu"

/* Give `submission` or `command`. Every other member's zero is its default. */
typedef struct {
    const char *submission; /* the path of a folder, a file or an archive */
    char *const *command;   /* ends with NULL */
    const run_as_user *user;
    const problem_package *solution_of; /* if the submission is one of that package's own */

    /* For one case. Each wins over the part's own. */
    int64_t milliseconds, output_bytes, memory_bytes;

    validator_cache *validators; /* for a caller that grades many; NULL to build them anew */
    bool skips_examples;         /* for a caller that wants only verdicts */
    /* May be NULL. Once a callback sets it, the remaining cases stay PZ_NOT_RUN. */
    const bool *has_seen_enough;
    /* For an example's command, as a shell reads them: how it starts, like `puzzled-grade FILE
     * --submission PATH`, and the options that stand for the secret seed. NULL for no command. */
    const char *rerun_start, *rerun_seed;

    void *context;
    /* Before each build and run, with a few words like "case 3 of 10: bst/small". */
    void (*on_progress)(void *context, const char *step);
    /* After each case that the program failed. */
    void (*on_failure)(void *context, const graded_case *failed, pz_span input, pz_span output);
} judging_options;

#endif
