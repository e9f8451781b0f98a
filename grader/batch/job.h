/* Grades one student of a class. */
#ifndef GRADER_JOB_H
#define GRADER_JOB_H

#include "grader/batch/class_run.h"

/* For a process of its own, which must exit afterwards. It saves the report, the pictures and last
 * the result; after a signal to stop, no result. */
pz_status job_run(class_run *run, const student *one, const fingerprint *graded, pz_error *error);

#endif
