/* Binary search trees, as the engine takes them. */
#ifndef API_BSTS_KIND_H
#define API_BSTS_KIND_H

#include "api/kind.h"

extern const kind bsts_kind;

#endif
