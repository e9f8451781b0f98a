/* A CSV file as rows of cells, each of which knows the bytes that it came from. */
#ifndef GRADER_SHEET_H
#define GRADER_SHEET_H

#include "grader/submission/scratch.h"

typedef struct {
    pz_span text;  /* trimmed, and without its outer quotes */
    pz_span bytes; /* with them */
} sheet_cell;

typedef struct {
    const sheet_cell *cells;
    size_t count, line;
} sheet_row;

typedef struct {
    sheet_row *rows;
    size_t count;
} sheet;

/* `memory` owns the result. After a bad quote it fails, and `out` has the rows before that. */
pz_status sheet_read(scratch *memory, pz_span text, char separator, sheet *out, pz_error *error);

/* Empty past the row's end. */
pz_span sheet_text(const sheet_row *row, size_t column);

#endif
