/* Runs the commands of one build: as the student, since a compiler quotes any file that it is told
 * to include, and within limits. */
#ifndef GRADER_BUILD_STEP_H
#define GRADER_BUILD_STEP_H

#include "core/exercises/verdict.h"
#include "grader/process/run_as_user.h"
#include "grader/submission/scratch.h"

/* Far above what coursework takes. */
enum { BUILD_SECONDS = 60, BUILD_MEMORY_MIB = 2048, BUILD_FILE_MIB = 256 };

typedef struct {
    scratch *memory;
    const run_as_user *user;
    const char *folder; /* to run in */
    const char *shared; /* the user's folder for what outlasts one build */
    word_list environment;
    int64_t deadline;            /* by steady_milliseconds() */
    bool deadline_is_budget;     /* rather than the build's own limit */
    const char *output, *errors; /* of the last step */
    pz_judgement *refusal;
} build_job;

/* False, with a refusal, unless the command succeeds. */
bool build_step(build_job *job, const char *const *words, pz_span input);

/* A grader's error, unless the user can run the program. */
bool build_require(build_job *job, const char *program, const char *package);

#endif
