/* One run of a command, under limits: a student's program, or its compiler. */
#ifndef GRADER_RUN_H
#define GRADER_RUN_H

#include "core/base/text.h"
#include "core/exercises/verdict.h"
#include "grader/process/request.h"

/* Starts as {0}, and may serve one run after another. */
typedef struct {
    pz_text output;
    pz_text errors;    /* the end of standard error: at least its last 256 KiB */
    pz_text exchanges; /* the end of a conversation, each line after the name of its speaker */
    bool is_stalled;   /* whether `limits.idle_milliseconds` ended it */
    int64_t milliseconds, cpu_milliseconds;
    bool is_out_of_clock_time; /* whether `limits.milliseconds` ended it */
    int exit_status;           /* -1 if it did not start, or a signal or a limit ended it */
    /* PZ_ACCEPTED after exit status 0, PZ_CRASHED after another or a signal, a limit's verdict,
     * PZ_NOT_RUN if the grader is asked to stop, or PZ_GRADER_ERROR. */
    pz_judgement judgement;
} run_result;

/* True if the command exited with 0 within its limits, or if its partner rejected it first. Nothing
 * that it started outlives the call, and a signal to stop takes effect only after that is so. Needs
 * process_tree_prepare(). */
bool run_command(const run_request *request, run_result *result);

void run_result_free(run_result *result);

#endif
