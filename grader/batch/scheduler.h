/* Grades a class, several students at a time. */
#ifndef GRADER_SCHEDULER_H
#define GRADER_SCHEDULER_H

#include "grader/batch/class_run.h"

enum { MAX_JOBS = 256 };

/* Gives every student a score or a note, from a saved result where nothing has changed, and prints
 * progress on standard error. After a signal to stop it ends its jobs, and dies by that signal.
 * Returns how many it graded. */
size_t scheduler_run(class_run *run, size_t jobs);

#endif
