/* Where a report or the scores go. With a `student`, a place within that user's reach is refused.
 */
#ifndef GRADER_REPORT_FILE_H
#define GRADER_REPORT_FILE_H

#include <stdio.h>
#include <sys/types.h>

#include "core/base/text.h"
#include "grader/process/run_as_user.h"

/* Refuses an option's path if the student can write to a folder above it, and so replace it. */
pz_status check_out_of_reach(const char *option, const char *path, const run_as_user *student,
                             pz_error *error);

typedef struct {
    FILE *stream;     /* NULL for a plain file, which is replaced at the end */
    const char *path; /* not copied */
    mode_t mode;
} report_file;

/* Checks the path before any case runs, so that a bad one costs no time. A NULL path is standard
 * output. With a `student`, an old report is removed. */
pz_status report_file_open(report_file *file, const char *path, const run_as_user *student,
                           pz_error *error);

/* The same for another option than --output, and with no student. */
pz_status report_file_open_for(report_file *file, const char *option, const char *path,
                               pz_error *error);

/* Writes and closes. False, with errno set, on failure. */
bool report_file_finish(report_file *file, pz_span report);

#endif
