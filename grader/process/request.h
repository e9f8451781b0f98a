/* What to run, and within which limits. */
#ifndef GRADER_REQUEST_H
#define GRADER_REQUEST_H

#include "core/base/span.h"
#include "grader/process/run_as_user.h"

/* How many times slower a busy machine may make a program, without a change to its verdict. */
enum { MAX_SLOWDOWN = 20 };

/* Each is over all the command's processes. */
typedef struct {
    int64_t milliseconds;     /* by the clock */
    int64_t output_bytes;     /* of standard output */
    int64_t memory_bytes;     /* resident */
    int64_t cpu_milliseconds; /* 0 for no limit */
    int64_t file_bytes;       /* of any one file that it writes; 0 for no limit */
    /* By the clock, less MAX_SLOWDOWN times the CPU time so far; 0 for no limit. */
    int64_t waiting_milliseconds;
    int64_t stack_bytes; /* 0 for the grader's own */
} run_limits;

/* Lists end with NULL. */
typedef struct {
    char *const *words;
    const char *folder;       /* to run it in; NULL for the grader's */
    char *const *environment; /* NAME=VALUE, added to the grader's; may be NULL */
    const run_as_user *user;  /* NULL for the grader's */
    pz_span input;
    run_limits limits;
} run_request;

#endif
