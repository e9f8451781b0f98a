/* All that the server offers. */
#ifndef API_KINDS_H
#define API_KINDS_H

#include "api/kind.h"

extern const kind mines_kind;
extern const kind mazes_kind;
extern const kind quadtrees_kind;
extern const kind bsts_kind;

extern const query checkerboard_routes[];
extern const query exercise_routes[];
extern const query assignment_routes[];
extern const query playground_routes[];
extern const query service_routes[];

enum { MAX_KINDS = 8 };

/* Both end with NULL. */
extern const kind *const kinds[];
extern const query *const plain_route_tables[];

/* NULL if there is none of that name. */
const kind *kind_named(pz_span name);

#endif
