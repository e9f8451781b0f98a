/* puzzled-grade handout FILE --output DIR */
#ifndef GRADER_HANDOUT_H
#define GRADER_HANDOUT_H

#include "grader/commands/command.h"

extern const grader_command handout_command;

#endif
