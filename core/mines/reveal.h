/* One click on a board that shows its mines: the classic flood-fill exercise. */
#ifndef PZ_MINES_REVEAL_H
#define PZ_MINES_REVEAL_H

#include <stdbool.h>

#include "core/base/memory.h"
#include "core/mines/rules.h"

/* Whether such a board may hold the symbol: M, E, B, 1 to 8, or X. */
bool pz_mines_reveal_takes(char symbol);

/* Clicks a cell of `board`, which is `rows` times `cols` such symbols, row by row, with sides of at
 * most PZ_MINES_MAX_SIDE. An M becomes X. An E next to mines (M or X) becomes their count; any
 * other E becomes B, and its E neighbours are revealed in turn. Other cells stay as they are.
 *
 * O(cells). Fails with PZ_OUT_OF_BOUNDS, or with PZ_NO_MEMORY and the ripple unfinished. */
pz_status pz_mines_reveal(pz_allocator *scratch, char *board, uint32_t rows, uint32_t cols,
                          int64_t row, int64_t col, pz_error *error);

#endif
