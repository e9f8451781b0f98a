/* Finds where the points of a CSV file start when no names tell: by the columns' numbers, or by a
 * first row of two numbers. */
#ifndef PZ_QUADTREE_CSV_NUMBERED_H
#define PZ_QUADTREE_CSV_NUMBERED_H

#include "core/formats/csv.h"
#include "core/quadtree/files/files.h"

/* Starts as `{0}`. */
typedef struct {
    size_t width;      /* 0 until a point is found */
    size_t point_line; /* of that point */
    pz_csv first;      /* the first row that is no title */
    bool has_header;   /* and whether that is a header */
    pz_column_choice columns[PZ_COLUMN_ROLES];
    bool counts_from_zero; /* the point is 0,1,... which is how pandas names columns */
    bool is_doubtful;      /* for that or another reason, it could be a header */
} pz_csv_start;

/* The number, from 1, that was asked for as this role's column, or 0. */
size_t pz_csv_column_number(const pz_point_import *import, pz_column_role role);

/* Takes each row in turn, once for each separator. Of the separators that give the first point the
 * last wins, so try the comma first: it may be a decimal mark. `top` is the file's first row. */
void pz_csv_consider_start(pz_csv_start *start, pz_csv top, pz_csv row,
                           const pz_point_import *import);

#endif
