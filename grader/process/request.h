/* What to run, and within which limits. */
#ifndef GRADER_REQUEST_H
#define GRADER_REQUEST_H

#include "core/base/text.h"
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
    /* In a conversation: for how long both sides may wait in silence. */
    int64_t idle_milliseconds;
} run_limits;

typedef struct run_partner run_partner;

/* Lists end with NULL. */
typedef struct {
    char *const *words;
    const char *folder;       /* to run it in; NULL for the grader's */
    char *const *environment; /* NAME=VALUE, added to the grader's; may be NULL */
    const run_as_user *user;  /* NULL for the grader's */
    pz_span input;
    run_limits limits;
    run_partner *partner; /* NULL, or who goes on after `input`, in answer to the output */
} run_request;

typedef enum { PARTNER_PLAYING, PARTNER_ACCEPTED, PARTNER_REJECTED } partner_state;

/* The other side of a conversation: a function, or else a command. */
struct run_partner {
    /* Appends the answer to one line of the program's. */
    partner_state (*answer)(void *context, pz_span line, pz_text *reply);
    void *context;

    /* It counts toward none of the program's limits. Of its own only `milliseconds` holds: for its
     * CPU time, and by the clock once its input has ended. */
    const run_request *command;
    int accepting_status;

    /* These start as zeros, and the run fills them in. */
    partner_state state;
    bool ended_first; /* before the program did */
    bool hangs;       /* the command passed its limit */
    int exit_status;  /* the command's; -1 after a signal */
    pz_text errors;   /* the end of the command's standard error, for the caller to free */
};

#endif
