/* An assignment: which exercises it holds, and what each is worth. */
#ifndef API_GRADING_ASSIGNMENTS_H
#define API_GRADING_ASSIGNMENTS_H

#include "core/exercises/exercise.h"

enum { MAX_ASSIGNMENT_PARTS = 9 }; /* every exercise */

typedef struct {
    const char *exercise;
    uint32_t points;
} assignment_part;

typedef struct {
    const char *name;
    const char *title;                               /* NULL for that of its one exercise */
    assignment_part parts[MAX_ASSIGNMENT_PARTS + 1]; /* ends with {0} */
} assignment;

/* NULL past the last, or if there is none of that name. */
const assignment *assignment_at(size_t index);
const assignment *assignment_named(pz_span name);

const pz_exercise *exercise_of(const assignment_part *part);
const char *assignment_title(const assignment *task);
uint32_t assignment_points(const assignment *task);

#endif
