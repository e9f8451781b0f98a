/* What all the steps of grading a class share, and where their files go. */
#ifndef GRADER_CLASS_RUN_H
#define GRADER_CLASS_RUN_H

#include "api/grading/reports.h"
#include "grader/batch/fingerprint.h"
#include "grader/judging/options.h"

typedef struct {
    scratch memory;
    roster class;
    grading blank;          /* the assignment, the course's seed and the cases, never judged */
    const char *file;       /* the assignment, as the command line names it */
    judging_options limits; /* and the user who runs the programs */
    fingerprint fingerprint;
    const char *results; /* the folder of saved results */
    const char *reports; /* NULL without --reports */
    const report_format *format;
} class_run;

/* Each is a path within the folder of reports. */
const char *report_path(class_run *run, const student *one);
const char *pictures_path(class_run *run, const student *one);
const char *picture_path(class_run *run, const student *one, const graded_case *failed);

/* The whole path of one of those. */
const char *in_reports(class_run *run, const char *path);

#define PICTURES_FOLDER "pictures"

#endif
