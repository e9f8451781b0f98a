/* The list of kinds. A new kind is one more row. */
#include "api/kinds/catalog.h"

const kind *const kinds[] = {
    &mines_kind, &mazes_kind, &quadtrees_kind, &bsts_kind, NULL,
};

_Static_assert(PZ_COUNT(kinds) - 1 <= MAX_KINDS, "MAX_KINDS is too small");

const query *const plain_route_tables[] = {
    checkerboard_routes, exercise_routes, assignment_routes,
    playground_routes,   service_routes,  NULL,
};

const kind *kind_named(pz_span name) {
    const kind *const *found = kinds;
    while (*found && !pz_span_is(name, (*found)->name)) {
        found++;
    }
    return *found;
}
