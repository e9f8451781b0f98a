/* The folder of --save-failures. */
#ifndef GRADER_SAVED_FAILURES_H
#define GRADER_SAVED_FAILURES_H

#include "api/grading/grading.h"

/* Makes it if need be, for its owner alone, since it will hold secret cases. */
pz_status saved_failures_prepare(const char *folder, pz_error *error);

/* Writes PART.CASE.in, PART.CASE.ans with a right output, and PART.CASE.out with the program's. */
pz_status saved_failures_add(const char *folder, const graded_case *failed, pz_span input,
                             pz_span output, pz_error *error);

#endif
