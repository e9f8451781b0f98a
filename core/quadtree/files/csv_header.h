/* The header of a CSV file of points: its position, separator and columns. */
#ifndef PZ_QUADTREE_CSV_HEADER_H
#define PZ_QUADTREE_CSV_HEADER_H

#include "core/formats/csv.h"
#include "core/quadtree/files/files.h"

typedef struct {
    pz_csv above; /* the lines before it */
    pz_csv rows;  /* and those after it */
    pz_csv names; /* the header itself; empty if the file has none */
    size_t line;
    size_t width;
    pz_column_choice columns[PZ_COLUMN_ROLES];
    bool ends_in_cr; /* or CR LF: then a program may have changed the line ends in cells too */
} pz_csv_header;

/* Finds the row that names both coordinates, or else the first point, and hands over the names.
 * Fails with PZ_INVALID or PZ_NO_MEMORY. */
pz_status pz_csv_find_header(pz_span text, pz_point_import *import, pz_csv_header *header);

#endif
