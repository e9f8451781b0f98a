/* Tells a spreadsheet's row of totals or averages from a point. */
#ifndef PZ_QUADTREE_TOTALS_H
#define PZ_QUADTREE_TOTALS_H

#include "core/quadtree/quadtree.h"

/* The points so far. Starts as `{0}`. */
typedef struct {
    size_t count;
    pz_point sum;
    pz_box bounds;
} pz_totals;

typedef struct {
    pz_point position;
    pz_span heading; /* its first cell that starts with a letter, or empty */
    bool is_bare;    /* it has nothing but x and y */
    bool has_gaps;   /* though the table has more columns */
} pz_totals_row;

typedef enum { PZ_ROW_IS_POINT, PZ_ROW_MAY_BE_TOTALS, PZ_ROW_IS_TOTALS } pz_totals_verdict;

void pz_totals_add(pz_totals *above, pz_point position);
pz_totals_verdict pz_totals_judge(const pz_totals *above, pz_totals_row row);

#endif
