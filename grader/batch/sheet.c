/* Reads the text twice: to count its cells, and to keep them. */
#include "grader/batch/sheet.h"

#include "core/formats/csv.h"

static sheet_cell keep(pz_csv_cell cell, const char *start) {
    pz_span bytes = cell.text.size ? cell.text : (pz_span){start, 0};
    if (cell.is_quoted) {
        bytes = (pz_span){cell.text.data - 1, cell.text.size + 2};
    }
    return (sheet_cell){pz_span_trim(cell.text), bytes};
}

/* Only counts, if `cells` is NULL. */
static pz_status scan(pz_csv csv, sheet *out, sheet_cell *cells, size_t *cell_count,
                      pz_error *error) {
    for (out->count = *cell_count = 0; csv.rest.size; out->count++) {
        size_t first = *cell_count, line = csv.line;
        for (pz_csv_cell cell = {0}; !cell.ends_row; ++*cell_count) {
            const char *start = csv.rest.data;
            if (pz_csv_next(&csv, &cell, error) != PZ_OK) {
                return PZ_INVALID;
            }
            if (cells) {
                cells[*cell_count] = keep(cell, start);
            }
        }
        if (cells) {
            out->rows[out->count] = (sheet_row){cells + first, *cell_count - first, line};
        }
    }
    return PZ_OK;
}

pz_status sheet_read(scratch *memory, pz_span text, char separator, sheet *out, pz_error *error) {
    pz_csv csv = {pz_span_skip_bom(text), 1, separator};
    size_t cell_count = 0;
    scan(csv, out, NULL, &cell_count, error);
    sheet_cell *cells = scratch_allocate(memory, cell_count + 1, sizeof *cells);
    *out = (sheet){scratch_allocate(memory, out->count + 1, sizeof *out->rows)};
    return cells && out->rows ? scan(csv, out, cells, &cell_count, error)
                              : pz_fail(error, PZ_NO_MEMORY, "too little memory to read it");
}

pz_span sheet_text(const sheet_row *row, size_t column) {
    return column < row->count ? row->cells[column].text : pz_span_of("");
}
