/* Files of labelled points. A reader hands each point over as it comes, and keeps none. */
#ifndef PZ_QUADTREE_FILES_H
#define PZ_QUADTREE_FILES_H

#include "core/quadtree/files/columns.h"
#include "core/quadtree/quadtree.h"

/* A reader's options, the callback for its points, and its error. */
typedef struct pz_point_import {
    pz_allocator *memory;
    pz_span columns[PZ_COLUMN_ROLES]; /* the names asked for, as `pz_column_consider` takes them */
    char separator, decimal;          /* of a CSV file; 0 infers it from the content */
    /* Receives a point, whose label is valid only during the call. Its error message must read well
     * after "line 3", which the reader puts before it. */
    pz_status (*take)(struct pz_point_import *self, pz_quadtree_item item, pz_error *error);
    pz_error error;
    const char *parameter; /* the query parameter that would fix the error, or NULL */
} pz_point_import;

/* Whether the text could be a table: it has a separator, and is not markup. */
bool pz_points_is_csv(pz_span text);

/* O(size). Fails with PZ_NO_MEMORY, PZ_INVALID, or as `take` did. */
pz_status pz_points_read_csv(pz_span text, pz_point_import *import);

void pz_points_write_csv(const pz_quadtree *tree, pz_text *out);

#endif
