/* The cells of a CSV file, read in place, and text written so that no spreadsheet runs it. */
#ifndef PZ_CSV_H
#define PZ_CSV_H

#include "core/base/text.h"

/* A copy keeps its place, to look ahead or to read again. */
typedef struct {
    pz_span rest;
    size_t line; /* on which `rest` starts, from 1 */
    char separator;
} pz_csv;

typedef struct {
    pz_span text; /* what is between its quotes, or else the cell less the spaces around it */
    bool is_quoted;
    bool ends_row;
} pz_csv_cell;

/* Takes the next cell; at the end of the text it is empty and ends its row. Fails with PZ_INVALID
 * for a quote that is not closed or that more text follows. */
pz_status pz_csv_next(pz_csv *csv, pz_csv_cell *cell, pz_error *error);

/* Appends what a cell says, undoing `pz_csv_write_text`. `folds_line_ends` makes each an LF. */
void pz_csv_read_text(pz_csv_cell cell, bool folds_line_ends, pz_text *out);

/* Appends a quoted cell, with an apostrophe before text that could be taken for a formula. */
void pz_csv_write_text(pz_span text, pz_text *out);

#endif
