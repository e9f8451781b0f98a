/* What stands around a layout's cells: titles, a header, and the numbers of columns and rows.
 * Private to core/mines/files/. */
#ifndef PZ_MINES_MARGINS_H
#define PZ_MINES_MARGINS_H

#include "core/formats/lines.h"

typedef struct {
    int64_t rows, cols;
    int64_t mines; /* -1 if it does not count them */
    size_t line;   /* 0 if there is no header */
} pz_mines_header;

/* Each of these moves `lines` past its part, if that comes next. */

/* Returns the last title. `named` lists the symbols for a mine. */
pz_span pz_margins_take_titles(pz_lines *lines, pz_span named);

/* A line `rows cols` or `rows cols mines`, which may yet turn out to be a row of digits. */
pz_mines_header pz_margins_take_header(pz_lines *lines);

/* Returns how many columns are numbered, or 0. */
size_t pz_margins_take_column_numbers(pz_lines *lines, pz_span named);

/* Cuts off a last line `0 0`, with which contests end their input, unless it is a row.
 * Returns whether it did. */
bool pz_margins_cut_closing(pz_lines *lines, pz_mines_header header);

/* Whether each row starts with its number. */
bool pz_margins_has_row_numbers(pz_lines lines, pz_span named);

pz_span pz_margins_skip_row_number(pz_span row);

#endif
