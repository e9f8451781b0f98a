/* The keys of an assignment file and of its parts, and what each value may be. */
#ifndef COURSE_ASSIGNMENT_KEYS_H
#define COURSE_ASSIGNMENT_KEYS_H

#include "api/grading/assignments.h"
#include "course/keys.h"

typedef struct {
    assignment task;
    feedback_level feedback; /* for the parts that give none */
    const tree_node *parts;
} file_values;

typedef struct {
    assignment_part part;
    const char *add_cases; /* an absolute path */
} part_values;

extern const key_rule file_keys[], part_keys[];

#endif
