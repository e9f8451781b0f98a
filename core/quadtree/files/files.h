/* Files of labelled points. A reader hands each point over as it comes, and keeps none. */
#ifndef PZ_QUADTREE_FILES_H
#define PZ_QUADTREE_FILES_H

#include "core/quadtree/files/columns.h"
#include "core/quadtree/quadtree.h"

/* What a reader is told, where its points go, and why it failed. */
typedef struct pz_point_import {
    pz_allocator *memory;
    pz_span columns[PZ_COLUMN_ROLES]; /* the names asked for, as `pz_column_consider` takes them */
    char separator, decimal;          /* of a CSV file; 0 lets the content tell */
    /* Takes a point, whose label lasts only for the call. It refuses with a message that can
     * follow the point's place in the file. */
    pz_status (*take)(struct pz_point_import *self, pz_quadtree_item item, pz_error *error);
    pz_error error;
    const char *parameter; /* that would settle the error, or NULL */
} pz_point_import;

/* Whether the text could be a table: it has a separator, and is not markup. */
bool pz_points_is_csv(pz_span text);

/* O(size). Fails with PZ_NO_MEMORY, PZ_INVALID, or as `take` did. */
pz_status pz_points_read_csv(pz_span text, pz_point_import *import);

void pz_points_write_csv(const pz_quadtree *tree, pz_text *out);

#endif
