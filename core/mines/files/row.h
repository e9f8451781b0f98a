/* One row of a layout. Private to core/mines/files/. */
#ifndef PZ_MINES_ROW_H
#define PZ_MINES_ROW_H

#include "core/mines/files/files.h"
#include "core/mines/files/spacing.h"

/* Appends the symbols of `row`, the latest line of `rows`. Fails with PZ_NO_MEMORY, or with
 * PZ_INVALID if one is no cell or the row does not fit those above. */
pz_status pz_mines_add_row(pz_span row, const pz_mines_rows *rows, pz_mines_layout *layout,
                           pz_error *error);

#endif
