/* Reads the cells of a CSV file in place, and writes text that no spreadsheet runs as a formula. */
#ifndef PZ_CSV_H
#define PZ_CSV_H

#include "core/base/text.h"

/* Copy it to look ahead, or to come back to a position. */
typedef struct {
    pz_span rest;
    size_t line; /* on which `rest` starts, from 1 */
    char separator;
} pz_csv;

typedef struct {
    pz_span text; /* between its quotes, or else without surrounding spaces */
    bool is_quoted;
    bool ends_row;
} pz_csv_cell;

/* Takes the next cell; at the end of the text it is empty and ends its row. Fails with PZ_INVALID
 * for a quote that is not closed or that more text follows. */
pz_status pz_csv_next(pz_csv *csv, pz_csv_cell *cell, pz_error *error);

/* Appends a cell's text, undoing `pz_csv_write_text`. `folds_line_ends` turns line ends into LF. */
void pz_csv_read_text(pz_csv_cell cell, bool folds_line_ends, pz_text *out);

/* Appends a quoted cell, with an apostrophe before text that could be taken for a formula. */
void pz_csv_write_text(pz_span text, pz_text *out);

#endif
