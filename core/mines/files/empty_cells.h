/* Cells that were read from an empty field or a space, and are kept as a space. Private to
 * core/mines/files/. */
#ifndef PZ_MINES_EMPTY_CELLS_H
#define PZ_MINES_EMPTY_CELLS_H

#include "core/mines/files/files.h"

/* Empty rows at the bottom, or columns at the right, may be cells or left over from a spreadsheet.
 * These drop them where counts show that they are no cells, and otherwise fail with PZ_INVALID. */
pz_status pz_empty_cells_settle_rows(pz_mines_layout *layout, char mine, pz_error *error);
pz_status pz_empty_cells_settle_cols(pz_mines_layout *layout, char mine, pz_error *error);

/* Among counts an empty cell is a 0, so this fails with PZ_INVALID if one is beside a mine. */
pz_status pz_empty_cells_check(const pz_mines_layout *layout, char mine, pz_error *error);

#endif
