/* The assignment file with which students grade themselves. */
#ifndef GRADER_PRACTICE_FILE_H
#define GRADER_PRACTICE_FILE_H

#include "grader/handout/kit.h"

#define PRACTICE_FILE "assignment.yaml"

/* It has the instructor's rules, the practice seed, full feedback and no added cases. It is left
 * out if no part with points has practice cases. */
void practice_file_add(kit *self);

#endif
