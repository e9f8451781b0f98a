/* `puzzled-grade pack`: all that a course platform needs to grade an assignment. */
#ifndef GRADER_PACK_H
#define GRADER_PACK_H

#include "grader/commands/command.h"

extern const grader_command pack_command;

#endif
