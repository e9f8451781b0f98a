/* The routes of the files that are built in. */
#ifndef API_PLAYGROUND_ROUTES_H
#define API_PLAYGROUND_ROUTES_H

#include "api/kind.h"

extern const query playground_routes[];

#endif
