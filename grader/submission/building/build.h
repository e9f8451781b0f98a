/* From a part's files on disk to the command that runs its program. */
#ifndef GRADER_BUILD_H
#define GRADER_BUILD_H

#include "grader/submission/building/build_step.h"
#include "grader/submission/finding/find_program.h"
#include "grader/submission/student_program.h"

/* Uses the part's own commands where it has them, and otherwise the language's. `program` may be
 * NULL if the part has `run`. */
bool build_program(build_job *job, found_program *program, const program_rules *rules,
                   student_program *out);

/* A sentence on what was built and run, for the report. */
const char *describe_program(scratch *memory, const found_program *program,
                             const program_rules *rules);

#endif
