/* Hashes of all that a score follows from. While a student's is the same, so is the score. */
#ifndef GRADER_FINGERPRINT_H
#define GRADER_FINGERPRINT_H

#include "api/grading/assignments.h"
#include "grader/batch/roster.h"

typedef struct {
    unsigned char bytes[32];
} fingerprint;

/* Of this program, the assignment at `path` with all that it names, and `settings`. */
fingerprint fingerprint_of_run(const assignment *task, const char *path, const char *settings);

/* Of that, and the names and contents of the student's files. */
fingerprint fingerprint_of_student(const fingerprint *run, const student *one);

#endif
