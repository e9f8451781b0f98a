/* Quadtrees, as the engine takes them. */
#ifndef API_QUADTREES_KIND_H
#define API_QUADTREES_KIND_H

#include "api/kind.h"

extern const kind quadtrees_kind;

#endif
