/* Checkers, as the engine sees it. */
#ifndef API_CHECKERS_KIND_H
#define API_CHECKERS_KIND_H

#include "api/kind.h"

extern const kind checkers_kind;

#endif
