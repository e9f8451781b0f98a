/* The command that writes an example course. */
#ifndef GRADER_INIT_H
#define GRADER_INIT_H

#include "grader/commands/command.h"

extern const grader_command init_command;

#endif
