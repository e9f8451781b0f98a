/* The command that grades a class. */
#ifndef GRADER_BATCH_H
#define GRADER_BATCH_H

#include "grader/commands/command.h"

extern const grader_command batch_command;

#endif
