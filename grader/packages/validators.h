/* Builds and runs a package's own output validators. They are the instructor's programs, so they
 * run as the grader, in folders that --user cannot enter. */
#ifndef GRADER_PACKAGES_VALIDATORS_H
#define GRADER_PACKAGES_VALIDATORS_H

#include "api/grading/packages/package.h"
#include "grader/process/run.h"
#include "grader/submission/scratch.h"

/* The exit statuses by which a validator gives its verdict. */
enum { EXIT_ACCEPTED = 42, EXIT_WRONG_ANSWER = 43 };

typedef struct built_validator built_validator;

/* Keeps each package's build, or its failure, for one submission after another. Starts as {0}. */
typedef struct {
    scratch memory;
    built_validator *builds;
} validator_cache;

/* Builds all validators of a package that has some, unless that is done. NULL with a
 * PZ_GRADER_ERROR that names the file, or with PZ_NOT_RUN after a signal. */
const built_validator *validators_build(validator_cache *cache, const problem_package *package,
                                        pz_judgement *refusal);

/* Removes the builds from the disk. */
void validator_cache_free(validator_cache *cache);

/* Has each validator judge the output, until one does not accept. A PZ_GRADER_ERROR quotes the
 * validator only if `may_quote`, since it may tell of the case. False if a validator hung. */
bool validators_judge(const built_validator *first, const package_case *one, pz_span output,
                      bool may_quote, pz_judgement *judgement);

/* One run of a validator, in three steps, for a caller that connects it to a program itself. */
typedef struct {
    const built_validator *validator;
    const package_case *one;
    scratch memory;
    const char *folder;  /* holds the case's files, and the validator's feedback */
    run_request request; /* with its arguments and limits, less the input */
} validator_call;

/* False with a PZ_GRADER_ERROR. Close it in either case. */
bool validator_call_open(validator_call *call, const built_validator *validator,
                         const package_case *one, pz_judgement *refusal);

/* Turns the way in which the validator ended into the student's verdict. */
void validator_call_judge(validator_call *call, const run_result *result, bool may_quote,
                          pz_judgement *judgement);

void validator_call_close(validator_call *call);

#endif
