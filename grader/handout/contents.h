/* What goes into a students' kit. */
#ifndef GRADER_CONTENTS_H
#define GRADER_CONTENTS_H

#include "grader/handout/kit.h"

/* The caller also checks the kit's memory for failure. */
bool kit_fill(kit *self);

#endif
