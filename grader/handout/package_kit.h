/* What a students' kit has of a problem package. */
#ifndef GRADER_PACKAGE_KIT_H
#define GRADER_PACKAGE_KIT_H

#include "grader/handout/kit.h"

/* Adds its statement, samples and attachments, and a package whose only cases are the samples. */
bool package_kit_add(kit *self, const assignment_part *part);

#endif
