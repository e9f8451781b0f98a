/* Lists the ways in which the last mines can lie, once those are few. */
#ifndef PZ_MINES_LAYOUTS_H
#define PZ_MINES_LAYOUTS_H

#include "core/base/array.h"
#include "core/mines/solver/analysis.h"

enum { PZ_ENDGAME_CELLS = 64 };

/* Starts zeroed, and its owner frees `mines.items`. */
typedef struct {
    size_t cell_count;
    uint32_t cells[PZ_ENDGAME_CELLS];
    PZ_ARRAY(uint64_t) mines; /* each layout, as a bit for each of `cells` */
} pz_layouts;

/* Fails with PZ_NO_MEMORY, or with PZ_FULL if there are more than `most` or they are too hard to
 * find. The analysis's counter must still hold its count. */
pz_status pz_layouts_list(pz_analysis *analysis, size_t most, pz_layouts *layouts);

#endif
