/* Mazes, as the engine takes them. */
#ifndef API_MAZES_KIND_H
#define API_MAZES_KIND_H

#include "api/kind.h"

extern const kind mazes_kind;

#endif
