/* Builds C and C++ a file at a time, on several cores, and no file twice for one submission. */
#ifndef GRADER_COMPILE_C_H
#define GRADER_COMPILE_C_H

#include "grader/submission/building/build_step.h"
#include "grader/submission/finding/find_program.h"

/* Writes a.out. Any further file that the linker turns out to need is marked as used. */
bool compile_c(build_job *job, found_program *program, const program_rules *rules);

#endif
