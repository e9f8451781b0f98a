/* An assignment file and the folders that it names, without solutions. */
#ifndef GRADER_COURSE_FILES_H
#define GRADER_COURSE_FILES_H

#include "api/grading/assignments.h"
#include "grader/platforms/bundle.h"

/* Adds them under course/, and appends the name that `path` has there. `task` was read from `path`,
 * which is an assignment file or a package's folder. */
void course_files_add(bundle *out, const char *path, const assignment *task, pz_text *packed_path);

#endif
