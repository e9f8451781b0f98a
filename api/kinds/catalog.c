/* Lists the kinds that the server offers. A new kind is one more row here. */
#include "api/kinds/catalog.h"

#include "api/grading/assignment_routes.h"
#include "api/grading/exercise_routes.h"
#include "api/kinds/bsts/kind.h"
#include "api/kinds/checkers/checkerboard.h"
#include "api/kinds/checkers/kind.h"
#include "api/kinds/contests/kind.h"
#include "api/kinds/mazes/kind.h"
#include "api/kinds/mines/kind.h"
#include "api/kinds/quadtrees/kind.h"
#include "api/playground/problem_routes.h"
#include "api/playground/routes.h"

static const kind *const kinds[] = {
    &mines_kind, &mazes_kind, &quadtrees_kind, &bsts_kind, &checkers_kind, &contests_kind, NULL,
};

static const query *const plain_routes[] = {
    checkerboard_routes, exercise_routes, assignment_routes,
    playground_routes,   problem_routes,  NULL,
};

const catalog full_catalog = {kinds, plain_routes};
