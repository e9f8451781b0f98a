/* What stands between a layout's cells, which only the whole board can tell. Private to
 * core/mines/files/. */
#ifndef PZ_MINES_SPACING_H
#define PZ_MINES_SPACING_H

#include "core/formats/lines.h"

typedef enum {
    PZ_SPACES_ARE_CELLS, /* each is a clear cell */
    PZ_SPACES_ARE_BOTH,  /* every second character separates, and any other space is a cell */
    PZ_SPACES_PAD,       /* those at the ends of a line are dropped */
    PZ_SEPARATED,        /* spaces or tabs stand between all cells */
    PZ_DELIMITED,        /* commas or the like do, and clear cells have a symbol */
    PZ_FIELDS,           /* commas or the like do, and an empty field is a clear cell */
} pz_spacing;

/* The rows of a board, without the lines above and below. */
typedef struct {
    pz_lines lines;
    pz_span named; /* the symbols for a mine */
    bool are_numbered;
    bool are_framed; /* by a bar at each end */
    pz_spacing spacing;
    bool do_tabs_pad;    /* since commas or the like end the fields */
    bool has_stars;      /* beside which spaces and tabs around the board are no cells */
    bool has_empty_edge; /* PZ_SEPARATED by tabs, unless an outer row or column is empty fields */
    /* If not 0, the rows may be PZ_SPACES_ARE_BOTH, with that many cells. Only counts can tell. */
    size_t spaced_cols;
    bool starts_with_gap, has_hole; /* the latter: some such space lies within the board */
} pz_mines_rows;

pz_mines_rows pz_mines_rows_of(pz_lines lines, pz_span named);

/* The line without its number and its frame. */
pz_span pz_mines_cells_of(const pz_mines_rows *rows, pz_span line);

#endif
