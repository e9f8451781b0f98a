/* The command that grades one submission. */
#ifndef GRADER_GRADE_H
#define GRADER_GRADE_H

#include "grader/commands/command.h"

extern const grader_command grade_command;

#endif
