/* The file of --seed-file. */
#ifndef GRADER_SEED_FILE_H
#define GRADER_SEED_FILE_H

#include "core/base/text.h"
#include "grader/process/run_as_user.h"

/* Appends the file's one line, less a byte order mark and the space around it. Refuses a file that
 * `student`, if not NULL, can read. */
pz_status seed_file_read(const char *path, const run_as_user *student, pz_text *seed,
                         pz_error *error);

#endif
