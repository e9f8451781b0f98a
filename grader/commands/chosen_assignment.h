/* The assignment that a command line names, as its options change it. */
#ifndef GRADER_CHOSEN_ASSIGNMENT_H
#define GRADER_CHOSEN_ASSIGNMENT_H

#include "course/assignment_file.h"

/* It points into itself, so do not copy it. */
typedef struct {
    assignment task;
    assignment_file *file;  /* NULL for a built-in one */
    assignment_part *parts; /* those of `task`, which a command may change */
    fixed_case sample[2];   /* the list of cases, when a sample is the only one */
} chosen_assignment;

/* A built-in name wins over a path. `name` may be NULL, which fails. Free it in either case. */
pz_status chosen_assignment_open(chosen_assignment *chosen, const char *name, pz_error *error);
void chosen_assignment_free(chosen_assignment *chosen);

/* Leaves one case, with its share of the points. `name` is PART/CASE, or CASE if only one part has
 * it, and must outlive `chosen`. A statement's samples are sample-1 and so on. */
pz_status chosen_assignment_keep_case(chosen_assignment *chosen, const char *name, pz_error *error);

#endif
