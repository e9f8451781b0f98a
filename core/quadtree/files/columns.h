/* Finds which of a file's columns, or of an object's members, hold x, y and the label. */
#ifndef PZ_QUADTREE_COLUMNS_H
#define PZ_QUADTREE_COLUMNS_H

#include "core/base/text.h"

typedef enum { PZ_COLUMN_X, PZ_COLUMN_Y, PZ_COLUMN_LABEL, PZ_COLUMN_ROLES } pz_column_role;

/* What a name says of its column. x is paired with y, and longitude with latitude. */
typedef enum { PZ_NAME_PLAIN, PZ_NAME_DEGREES, PZ_NAME_WKT, PZ_NAME_FAMILIES } pz_name_family;

typedef enum {
    PZ_FIT_NONE,
    PZ_FIT_LOOSE, /* a usual name among other words, a column of WKT, or a column by its number */
    PZ_FIT_FAIR,
    PZ_FIT_BEST,
} pz_column_fit;

/* The best name so far for one role. Starts as `{0}`. */
typedef struct {
    pz_column_fit fit;
    size_t index;
    bool is_tied;
    pz_name_family family;
    uint32_t subject; /* a hash of words like the "stop" of stop_lat, or 0 if there are none */
} pz_column_choice;

/* Starts as `{wanted}`: the name asked for in each role, followed by a NUL. Where its `data` is
 * NULL, the usual names match. */
typedef struct {
    const pz_span *wanted;
    size_t count;
    pz_column_choice asked[PZ_COLUMN_ROLES];
    pz_column_choice usual[PZ_NAME_FAMILIES][PZ_COLUMN_ROLES];
} pz_column_search;

/* The parameter that names this role's column, such as "x_column". */
const char *pz_column_parameter(pz_column_role role);

/* Considers the next column's name. */
void pz_columns_consider(pz_column_search *search, pz_span name);

/* Undoes the choice of a coordinate whose column was asked for as the other one, as when only one
 * of two swapped columns is named. */
void pz_columns_keep_apart(const pz_span *wanted, pz_column_choice chosen[PZ_COLUMN_ROLES]);

/* A column of WKT is chosen for both x and y. */
void pz_columns_choose(const pz_column_search *search, pz_column_choice chosen[PZ_COLUMN_ROLES]);

#endif
