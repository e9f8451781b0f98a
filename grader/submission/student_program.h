/* How to run what was built from a submission. */
#ifndef GRADER_STUDENT_PROGRAM_H
#define GRADER_STUDENT_PROGRAM_H

#include <stdbool.h>

/* Lists end with NULL. */
typedef struct {
    char *const *words;
    char *const *environment; /* NAME=VALUE, added to the grader's; may be NULL */
    const char *folder;       /* to run it in */
    bool is_sanitized;
    bool can_be_sanitized; /* It is C or C++, and is not sanitized yet. */
} student_program;

#endif
