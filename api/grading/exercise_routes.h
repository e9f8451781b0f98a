/* The routes below /exercises. */
#ifndef API_GRADING_EXERCISE_ROUTES_H
#define API_GRADING_EXERCISE_ROUTES_H

#include "api/kind.h"

extern const query exercise_routes[];

#endif
