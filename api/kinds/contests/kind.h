/* Contests: one puzzle for everyone, one try each, and standings. */
#ifndef API_KINDS_CONTESTS_KIND_H
#define API_KINDS_CONTESTS_KIND_H

#include "api/kind.h"

extern const kind contests_kind;

#endif
