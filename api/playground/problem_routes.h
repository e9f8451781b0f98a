/* The route that a problem's `type` leads to. */
#ifndef API_PLAYGROUND_PROBLEM_ROUTES_H
#define API_PLAYGROUND_PROBLEM_ROUTES_H

#include "api/kind.h"

extern const query problem_routes[];

#endif
