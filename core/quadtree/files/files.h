/* Files of labelled points. A reader hands each point over as it comes, and keeps none. */
#ifndef PZ_QUADTREE_FILES_H
#define PZ_QUADTREE_FILES_H

#include "core/quadtree/files/columns.h"
#include "core/quadtree/quadtree.h"

enum { PZ_MAX_SKIPPED_LINES = 100 }; /* enough to find what is wrong with a file */

typedef enum { PZ_INFERRED, PZ_PRESENT, PZ_ABSENT } pz_presence;

/* A reader's options, the callbacks for what it finds, and its outcome. */
typedef struct pz_point_import {
    pz_allocator *memory;
    pz_span columns[PZ_COLUMN_ROLES]; /* the names asked for, as `pz_column_search` takes them */
    char separator, decimal;          /* of a CSV file; 0 infers it from the content */
    pz_presence header, totals;       /* a CSV file's first and last row */
    bool skips_invalid;
    /* Receives the name of each column in turn, which is valid only during the call. */
    void (*take_name)(struct pz_point_import *self, pz_span name);
    /* Receives a point, whose label is valid only during the call. Its error message must read well
     * after "line 3", which the reader puts before it. */
    pz_status (*take)(struct pz_point_import *self, pz_quadtree_item item, pz_error *error);
    pz_error error;
    const char *parameter; /* the query parameter that would fix the error, or NULL */
    bool is_file_at_fault; /* so the error stands, even with `skips_invalid` */
    bool is_geographic;    /* the file says that x and y are longitude and latitude */
    size_t skipped, skipped_lines[PZ_MAX_SKIPPED_LINES];
} pz_point_import;

/* Whether the text is empty, or stands for no value, like NA. */
bool pz_coordinate_is_missing(pz_span text);

/* Notes that a row is left out, and returns PZ_OK. */
pz_status pz_import_skip(pz_point_import *import, size_t line);

/* Returns the status with which a row was read, unless the row is faulty and may be skipped. */
pz_status pz_import_skip_if_invalid(pz_point_import *import, pz_status status, size_t line);

/* Whether the text could be a table: it has a separator or is WKT, and is not markup. */
bool pz_points_is_csv(pz_span text);

/* O(size). Fails with PZ_NO_MEMORY, PZ_INVALID, or as `take` did. */
pz_status pz_points_read_csv(pz_span text, pz_point_import *import);

#endif
