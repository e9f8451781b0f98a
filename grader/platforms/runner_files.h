/* This program as files that run on any Linux of the same processor. */
#ifndef GRADER_RUNNER_FILES_H
#define GRADER_RUNNER_FILES_H

#include "grader/platforms/bundle.h"

/* Adds runner/puzzled-grade, its loader as runner/ld.so, and its libraries beside them. */
void runner_files_add(bundle *out);

#endif
