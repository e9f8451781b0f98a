/* How C and C++ are built and run under a part's `sanitize`. Lists end with NULL. */
#ifndef GRADER_SANITIZER_H
#define GRADER_SANITIZER_H

#include "api/grading/assignments.h"

/* For both compiling and linking; plain optimisation if the rules ask for no sanitizer. */
const char *const *sanitizer_flags(const program_rules *rules);

/* For the program. */
extern const char *const sanitizer_environment[];

/* With these linker flags, this C source makes _exit() look for leaks as exit() does. */
extern const char sanitizer_exit_flags[], sanitizer_exit_source[];

#endif
