/* An assignment file and the folders that it names, without solutions. */
#ifndef GRADER_COURSE_FILES_H
#define GRADER_COURSE_FILES_H

#include "grader/platforms/bundle.h"

/* Adds them under course/, and appends the name that `path` has there. `path` is a valid
 * assignment file or a package's folder. Returns whether a package is among them. */
bool course_files_add(bundle *out, const char *path, pz_text *packed_path);

#endif
