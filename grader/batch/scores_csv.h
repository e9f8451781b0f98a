/* The scores of a class as CSV. */
#ifndef GRADER_SCORES_CSV_H
#define GRADER_SCORES_CSV_H

#include "api/grading/assignments.h"
#include "grader/batch/roster.h"

/* A student with no score has empty cells, which no one takes for a 0. */
void scores_csv_write(const assignment *task, const roster *class, pz_text *out);

#endif
