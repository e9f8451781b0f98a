/* index.html: a class's scores by part, the cases that most students fail, and each student. */
#ifndef GRADER_CLASS_PAGE_H
#define GRADER_CLASS_PAGE_H

#include "grader/batch/class_run.h"

/* Appends the page, which has no script and links only to the reports and pictures beside it. */
void class_page_write(class_run *run, pz_text *out);

#endif
