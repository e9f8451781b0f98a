/* The command that checks an assignment and the solutions beside it. */
#ifndef GRADER_VERIFY_H
#define GRADER_VERIFY_H

#include "grader/commands/command.h"

extern const grader_command verify_command;

#endif
