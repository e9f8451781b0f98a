/* Minesweeper, as the engine takes it. */
#ifndef API_MINES_KIND_H
#define API_MINES_KIND_H

#include "api/kind.h"

extern const kind mines_kind;

#endif
