/* All that the solver is told of a game: what its player sees. */
#ifndef PZ_MINES_VIEW_H
#define PZ_MINES_VIEW_H

#include "core/mines/rules.h"

/* The sides must be valid, but `mines` may be any number. */
typedef struct {
    pz_mines_rules rules; /* `first_click` counts while no cell is open */
    const char *symbols;  /* row by row. All but `B` and `1` to `8` count as hidden. */
} pz_mines_view;

typedef struct {
    uint32_t row, col;
} pz_mines_cell;

/* The mines around an open cell, or -1 for any other symbol. */
static inline int pz_view_number(char symbol) {
    if (symbol >= '1' && symbol <= '8') {
        return symbol - '0';
    }
    return symbol == PZ_MINES_BLANK ? 0 : -1;
}

#endif
