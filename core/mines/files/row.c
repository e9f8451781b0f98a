/* Splits one row of a layout into its cells' symbols. */
#include "core/mines/files/row.h"

#include <inttypes.h>

#include "core/mines/files/symbols.h"

static pz_status refuse_symbol(pz_span text, char symbol, size_t line, size_t col,
                               pz_error *error) {
    return pz_fail(error, PZ_INVALID, "line %zu has \"%.*s\" at col %zu; %s", line, (int)text.size,
                   text.data, col,
                   pz_symbol_is_separator(symbol)
                       ? "put a separator between all cells, or between none"
                       : "write * for a mine and . for a clear cell, or name the mine with ?mine=");
}

/* Where clear cells have a symbol, an empty field is a lost cell or a stray separator. */
static pz_status add_empty_field(const pz_mines_rows *rows, size_t col, pz_text *cells,
                                 pz_error *error) {
    if (rows->spacing == PZ_DELIMITED) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu has an empty field at col %zu, though other clear cells have a "
                       "symbol; fill it in, or remove the separator beside it",
                       rows->lines.number, col);
    }
    pz_text_add_char(cells, ' ');
    return PZ_OK;
}

/* Appends the row's symbols, up to one more than a side may have. */
static pz_status add_symbols(pz_span row, const pz_mines_rows *rows, pz_text *cells,
                             pz_error *error) {
    bool has_fields = rows->spacing == PZ_FIELDS || rows->spacing == PZ_DELIMITED;
    bool stand_apart = has_fields || rows->spacing == PZ_SEPARATED;
    bool is_field_empty = has_fields;
    const char *end_of_cell = NULL;
    size_t cols = 0;
    pz_status status = PZ_OK;
    while (status == PZ_OK && row.size && cols <= PZ_MINES_MAX_SIDE) {
        const char *start = row.data;
        char symbol = pz_symbol_take_cell(&row, rows->named, stand_apart);
        bool is_delimiter = pz_symbol_is_delimiter(symbol);
        if (stand_apart && pz_symbol_is_separator(symbol)) {
            bool ends_field = has_fields && is_delimiter && !(symbol == '\t' && rows->do_tabs_pad);
            if (ends_field && is_field_empty) {
                status = add_empty_field(rows, cols++, cells, error);
            }
            is_field_empty |= ends_field;
        } else if (!pz_symbol_is_usual(symbol) && (!rows->named.size || is_delimiter)) {
            status = refuse_symbol((pz_span){start, (size_t)(row.data - start)}, symbol,
                                   rows->lines.number, cols, error);
        } else if (stand_apart && start == end_of_cell) {
            status = pz_fail(error, PZ_INVALID,
                             "line %zu has two symbols at col %zu; give each cell one, and put a "
                             "separator between all cells, or between none",
                             rows->lines.number, cols - 1);
        } else {
            pz_text_add_char(cells, symbol);
            cols++;
            is_field_empty = false;
            end_of_cell = row.data;
        }
    }
    if (status == PZ_OK && is_field_empty) {
        status = add_empty_field(rows, cols, cells, error);
    }
    return cells->failed ? PZ_NO_MEMORY : status;
}

/* An editor may have trimmed the row, so this fills it up. */
static pz_status add_every_second(pz_span row, const pz_mines_rows *rows, pz_text *cells) {
    for (size_t col = 0; col < rows->spaced_cols && col <= PZ_MINES_MAX_SIDE; col++) {
        if (row.size && (col > 0 || rows->starts_with_gap)) {
            pz_symbol_take(&row, rows->named);
        }
        char symbol = ' ';
        if (row.size) {
            symbol = pz_symbol_take_cell(&row, rows->named, true);
        }
        if (!pz_symbol_is_usual(symbol)) {
            return PZ_INVALID;
        }
        pz_text_add_char(cells, symbol);
    }
    return cells->failed ? PZ_NO_MEMORY : PZ_OK;
}

pz_status pz_mines_add_row(pz_span row, const pz_mines_rows *rows, pz_mines_layout *layout,
                           pz_error *error) {
    row = pz_mines_cells_of(rows, row);
    size_t size_before = layout->cells.size;
    row = rows->spacing == PZ_SPACES_PAD ? pz_span_trim(row) : row;
    pz_status status = rows->spacing == PZ_SPACES_ARE_BOTH
                           ? add_every_second(row, rows, &layout->cells)
                           : add_symbols(row, rows, &layout->cells, error);
    if (status != PZ_OK) {
        return status;
    }
    size_t cols = layout->cells.size - size_before;
    if (cols > PZ_MINES_MAX_SIDE || layout->rows == PZ_MINES_MAX_SIDE) {
        return pz_fail(error, PZ_INVALID, "line %zu takes the board past %d cells a side",
                       rows->lines.number, PZ_MINES_MAX_SIDE);
    }
    if (layout->rows > 0 && cols != layout->cols) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu has %zu cells; make it %" PRIu32 ", like the rows above",
                       rows->lines.number, cols, layout->cols);
    }
    layout->rows++;
    layout->cols = (uint32_t)cols;
    return PZ_OK;
}
