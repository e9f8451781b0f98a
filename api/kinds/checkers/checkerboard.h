/* The routes that draw a checkerboard. */
#ifndef API_CHECKERS_CHECKERBOARD_H
#define API_CHECKERS_CHECKERBOARD_H

#include "api/kind.h"

extern const query checkerboard_routes[];

#endif
