/* Tells a layout's empty cells from the empty margin of the table that holds it. */
#include "core/mines/files/empty_cells.h"

#include <inttypes.h>
#include <string.h>

#include "core/mines/files/symbols.h"

/* How far down and to the right something reaches, in cells. */
typedef struct {
    uint32_t rows, cols;
} extent;

typedef struct {
    extent filled, mined;
} extents;

static void include(extent *reach, uint32_t row, uint32_t col) {
    reach->rows = row < reach->rows ? reach->rows : row + 1;
    reach->cols = col < reach->cols ? reach->cols : col + 1;
}

static extents extents_of(const pz_mines_layout *layout, char mine) {
    extents found = {0};
    const char *cell = layout->cells.data;
    for (uint32_t row = 0; row < layout->rows; row++) {
        for (uint32_t col = 0; col < layout->cols; col++, cell++) {
            if (*cell != ' ') {
                include(&found.filled, row, col);
            }
            if (*cell == mine) {
                include(&found.mined, row, col);
            }
        }
    }
    return found;
}

static void crop(pz_mines_layout *layout, extent kept) {
    char *cells = layout->cells.data;
    for (size_t row = 1; row < kept.rows; row++) {
        memmove(cells + row * kept.cols, cells + row * layout->cols, kept.cols);
    }
    layout->rows = kept.rows;
    layout->cols = kept.cols;
    layout->cells.size = (size_t)kept.rows * kept.cols;
    cells[layout->cells.size] = '\0';
}

pz_status pz_empty_cells_settle_rows(pz_mines_layout *layout, char mine, pz_error *error) {
    extents reach = extents_of(layout, mine);
    if (reach.filled.rows == layout->rows) {
        return PZ_OK;
    }
    if (reach.mined.rows < reach.filled.rows || !pz_symbols_have_counts(layout, mine)) {
        return pz_fail(error, PZ_INVALID,
                       "the last row has only separators, which could be a row of clear cells or "
                       "none; write each clear cell as ., or remove the empty rows at the end");
    }
    crop(layout, (extent){reach.filled.rows, layout->cols});
    return PZ_OK;
}

pz_status pz_empty_cells_settle_cols(pz_mines_layout *layout, char mine, pz_error *error) {
    extents reach = extents_of(layout, mine);
    if (reach.filled.cols == layout->cols) {
        return PZ_OK;
    }
    if (reach.mined.cols < reach.filled.cols || !pz_symbols_have_counts(layout, mine)) {
        return pz_fail(error, PZ_INVALID,
                       "every row ends with a separator, which could be a column of clear cells or "
                       "none; write each clear cell as ., and end each row with its last cell");
    }
    crop(layout, (extent){layout->rows, reach.filled.cols});
    return PZ_OK;
}

pz_status pz_empty_cells_check(const pz_mines_layout *layout, char mine, pz_error *error) {
    if (!pz_symbols_have_counts(layout, mine)) {
        return PZ_OK;
    }
    const char *cell = layout->cells.data;
    for (uint32_t row = 0; row < layout->rows; row++) {
        for (uint32_t col = 0; col < layout->cols; col++, cell++) {
            if (*cell == ' ' && pz_symbols_mines_around(layout, row, col, mine)) {
                return pz_fail(error, PZ_INVALID,
                               "row %" PRIu32 ", col %" PRIu32 " is empty beside a mine, though "
                               "other cells have counts; fill it in, or remove the empty row or "
                               "column",
                               row, col);
            }
        }
    }
    return PZ_OK;
}
