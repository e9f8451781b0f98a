/* The routes below /assignments. */
#ifndef API_GRADING_ASSIGNMENT_ROUTES_H
#define API_GRADING_ASSIGNMENT_ROUTES_H

#include "api/kind.h"

extern const query assignment_routes[];

#endif
