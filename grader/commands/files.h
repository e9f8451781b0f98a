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

/* Appends at most `most` bytes, just as they are. False, with errno set, on failure. */
bool file_read(const char *path, size_t most, pz_text *out);

/* Refuses an option's path if the student can write to a folder above it, and so replace it. */
pz_status check_out_of_reach(const char *option, const char *path, const run_as_user *student,
                             pz_error *error);

/* Writes under a temporary name and renames, so that the file is whole or as it was. False, with
 * errno set, on failure. */
bool file_replace(const char *path, pz_span content, mode_t mode);

/* Makes the folders above it too, and overwrites nothing. False, with errno set, on failure. */
bool file_write_new(const char *path, pz_span content, mode_t mode);

/* False, with errno set, if it is not. */
bool folder_is_new_or_empty(const char *path);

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
