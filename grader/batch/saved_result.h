/* A student's result on disk: how a job hands it back, and how a later run finds it. */
#ifndef GRADER_SAVED_RESULT_H
#define GRADER_SAVED_RESULT_H

#include "grader/batch/class_run.h"

/* With a `failure` the student gets no score. False, with errno set, if it was not written. */
bool saved_result_write(class_run *run, const student *one, const fingerprint *graded,
                        const grading *results, const char *failure);

/* Fills in the student. False if there is no whole result with that fingerprint. */
bool saved_result_read(class_run *run, student *one, const fingerprint *wanted);

void saved_result_remove(class_run *run, const student *one);

#endif
