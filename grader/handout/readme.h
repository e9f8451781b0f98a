/* A kit's front page: its parts, their rules, and how to grade oneself. */
#ifndef GRADER_README_H
#define GRADER_README_H

#include "grader/handout/kit.h"

/* Call it last, since it describes what the kit holds. */
bool readme_add(kit *self, bool has_own_starters);

#endif
