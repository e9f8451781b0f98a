/* Finds which of a file's columns, or of a feature's properties, hold x, y and the label. */
#ifndef PZ_QUADTREE_COLUMNS_H
#define PZ_QUADTREE_COLUMNS_H

#include "core/base/text.h"

typedef enum { PZ_COLUMN_X, PZ_COLUMN_Y, PZ_COLUMN_LABEL, PZ_COLUMN_ROLES } pz_column_role;

/* The best name so far for one role. Starts as `{0}`. */
typedef struct {
    int fit; /* 0 while no name fits */
    size_t index;
    bool is_tied;
    bool holds_degrees; /* by its name */
} pz_column_choice;

/* The parameter that names this role's column, such as "x_column". */
const char *pz_column_parameter(pz_column_role role);

/* Considers one more name, and returns whether it is the best so far. `wanted` is the requested
 * name, followed by a NUL; if its `data` is NULL, the usual names match. */
bool pz_column_consider(pz_column_choice *choice, pz_column_role role, pz_span wanted,
                        pz_span name);

#endif
