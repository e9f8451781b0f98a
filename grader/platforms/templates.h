/* The scripts and settings of grader/platforms/, filled in for one assignment. */
#ifndef GRADER_TEMPLATES_H
#define GRADER_TEMPLATES_H

#include "api/grading/assignments.h"
#include "grader/platforms/bundle.h"
#include "grader/platforms/platforms.h"

typedef struct {
    const platform *target;
    const assignment *task;
    bool has_package, is_practice;
    int64_t seconds;   /* after which the platform stops a run */
    pz_span arguments; /* of puzzled-grade, as a shell reads them */
} template_values;

/* `files` ends with {0}. */
void templates_add(bundle *out, const platform_file *files, const template_values *values);

#endif
