/* Reads an assignment file, and the cases that it adds. */
#ifndef COURSE_ASSIGNMENT_FILE_H
#define COURSE_ASSIGNMENT_FILE_H

#include "api/grading/assignments.h"

/* Owns an assignment, and all that it points to. */
typedef struct assignment_file assignment_file;

/* Checks all that can be checked without a submission. An error names the file and its line. A
 * package's folder stands for an assignment with that one part. */
pz_status assignment_file_read(const char *path, assignment_file **out, pz_error *error);

/* The same, for a text that stands in for the file at `path`. */
pz_status assignment_file_parse(const char *path, pz_span text, assignment_file **out,
                                pz_error *error);

/* It takes NULL, which is what a failed read gives. */
void assignment_file_free(assignment_file *file);

const assignment *assignment_in(const assignment_file *file);

/* The absolute path of the folder that holds it, or of the package that stands for it. */
const char *assignment_file_folder(const assignment_file *file);

#endif
