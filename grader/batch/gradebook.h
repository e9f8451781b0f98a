/* Fills scores into a gradebook that Canvas or Moodle exported, and keeps every other byte. */
#ifndef GRADER_GRADEBOOK_H
#define GRADER_GRADEBOOK_H

#include "api/grading/assignments.h"
#include "grader/batch/roster.h"

/* A thousand students by a thousand columns fit. */
enum { MAX_GRADEBOOK_MIB = 8 };

typedef struct gradebook gradebook;

/* Finds the column named `column`, or else the assignment's, and fails unless there is exactly
 * one. `memory` owns the result, which points into `text`. */
pz_status gradebook_read(scratch *memory, pz_span text, const assignment *task, const char *column,
                         gradebook **out, pz_error *error);

/* Appends the filled gradebook to `out`, and to `remarks` a line for each student or row that was
 * left out. A score goes in only where one student and one row match each other alone. */
void gradebook_fill(const gradebook *book, const roster *class, pz_text *out, pz_text *remarks);

#endif
