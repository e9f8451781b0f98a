/* Nearly every reply shows the whole board, so a table turns each byte into its two symbols. */
#include "core/mines/cells.h"

#include <string.h>

// clang-format off
#define BEFORE(high) "B" high "1" high "2" high "3" high "4" high "5" high "6" high "7" high \
                     "8" high "E" high "F" high "?" high "X" high "E" high "F" high "?" high
static const char pairs[] =
    BEFORE("B") BEFORE("1") BEFORE("2") BEFORE("3") BEFORE("4") BEFORE("5") BEFORE("6") BEFORE("7")
    BEFORE("8") BEFORE("E") BEFORE("F") BEFORE("?") BEFORE("X") BEFORE("E") BEFORE("F") BEFORE("?");
// clang-format on

void pz_cells_clear(uint8_t *cells, size_t count) {
    memset(cells, PZ_CELL_HIDDEN << 4 | PZ_CELL_HIDDEN, pz_cells_size(count));
}

static inline void show_bytes(const uint8_t *bytes, size_t count, char *symbols) {
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        memcpy(symbols + 2 * i, pairs + (size_t)2 * bytes[i], 2);
    }
}

static inline void show_run(const uint8_t *cells, size_t first, size_t count, char *symbols) {
    enum { BLOCK = 8 }; /* bytes, which are shown without a loop */
    if (first % 2) {
        *symbols++ = pz_cell_symbol(pz_cell_at(cells, first++));
        count--;
    }
    const uint8_t *bytes = cells + first / 2;
    if (count % 2) {
        symbols[count - 1] = pz_cell_symbol(pz_cell_at(bytes, count - 1));
    }
    if (count / 2 < BLOCK) {
        show_bytes(bytes, count / 2, symbols);
        return;
    }
    size_t last = count / 2 - BLOCK; /* this block may overlap the one before */
    for (size_t i = 0; i < last; i += BLOCK) {
        show_bytes(bytes + i, BLOCK, symbols + 2 * i);
    }
    show_bytes(bytes + last, BLOCK, symbols + 2 * last);
}

void pz_cells_show(const uint8_t *cells, size_t first, size_t rows, size_t cols, char *symbols,
                   size_t stride) {
    for (size_t row = 0; row < rows; row++) {
        show_run(cells, first + row * cols, cols, symbols + row * stride);
    }
}
