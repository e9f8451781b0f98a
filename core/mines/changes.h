/* The cells that a move made look different. */
#ifndef PZ_MINES_CHANGES_H
#define PZ_MINES_CHANGES_H

#include <stdint.h>

#include "core/base/memory.h"

typedef struct {
    uint16_t row, col;
    char symbol; /* how it looks now */
    char before; /* how it looked before the move */
} pz_mines_change;

/* Starts as `{.memory = memory}`. */
typedef struct {
    pz_allocator *memory;
    pz_mines_change *items;
    size_t count;
    size_t capacity;
} pz_mines_changes;

/* Frees the items and leaves the list as new. */
void pz_mines_changes_free(pz_mines_changes *changes);

#endif
