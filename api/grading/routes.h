/* What the routes of exercises and of assignments share. */
#ifndef API_GRADING_ROUTES_H
#define API_GRADING_ROUTES_H

#include "api/kind.h"

/* Refuses the {name} of a path, and lists those that `name_at` gives before NULL. */
void refuse_name(problem *fault, const char *noun, const char *(*name_at)(size_t index));

/* Always enough to go to a worker: a few bytes of input can ask for a large board. */
size_t grading_work(const call *request);

/* For an exercise or an assignment whose program must be run to be judged. Returns false. */
bool refuse_interactive(problem *fault, const char *name);

#endif
