/* The seed file and the report file. With a `student`, each is kept from that user or refused. */
#ifndef GRADER_FILES_H
#define GRADER_FILES_H

#include <stdio.h>
#include <sys/types.h>

#include "core/base/text.h"
#include "grader/process/run_as_user.h"

/* Appends the file's one line, less a byte order mark and the space around it. */
pz_status seed_file_read(const char *path, const run_as_user *student, pz_text *seed,
                         pz_error *error);

typedef struct {
    FILE *stream;
    mode_t final_mode; /* 0 to leave it */
} report_file;

/* Opens and empties it before any case runs, so that a bad path costs no time and an old report
 * never passes for a new one. A NULL path is standard output. */
pz_status report_file_open(report_file *file, const char *path, const run_as_user *student,
                           pz_error *error);

/* Writes and closes. False, with errno set, on failure. */
bool report_file_finish(report_file *file, pz_span report);

#endif
