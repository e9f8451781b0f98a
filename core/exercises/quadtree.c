/* The exercise `quadtree`: the leaves of a tree of points, and searches in it. */
#include <inttypes.h>

#include "core/exercises/table.h"
#include "core/quadtree/nearest.h"
#include "core/quadtree/nodes.h"
#include "core/quadtree/search.h"

enum {
    MAX_SIDE = 32768,  /* a squared distance then fits a 32-bit int */
    MAX_POINTS = 5000, /* every query may find every point, so these two bound the work */
    MAX_QUERIES = 200,
    MAX_SCALED_POINTS = 250000,
    MAX_SCALED_QUERIES = 100000,
};

static const char statement[] =
    "Insert points into a quadtree, print its leaves, and answer queries about the points.\n"
    "\n"
    "Each node of the tree is a square. The one with corner (`x`, `y`) and side `s` covers the\n"
    "points (`px`, `py`) with `x <= px < x + s` and `y <= py < y + s`. The root has corner\n"
    "(0, 0), side `S` and depth 0.\n"
    "\n"
    "A node whose points all have the same position is a leaf. A node with points at two or more\n"
    "positions splits into four squares of side `h = s / 2`, one level deeper. In order, their\n"
    "corners are (`x`, `y`), (`x + h`, `y`), (`x`, `y + h`) and (`x + h`, `y + h`). So a point on\n"
    "a split line goes to the greater side. A square with no point in it is not a node.\n"
    "\n"
    "Points are numbered from 1 in the order of the input. Several may share a position: they\n"
    "share a leaf, and each of them counts.\n"
    "\n"
    "## Input\n"
    "\n"
    "- A line `S N Q`. `S` is a power of two from 1 to 32768, `N` is from 1 to 5000, and `Q` is\n"
    "  from 0 to 200.\n"
    "- `N` lines `x y`: the points.\n"
    "- `Q` lines, each one of the queries below.\n"
    "\n"
    "All numbers are whole. Every coordinate, in queries too, is from 0 to `S - 1`.\n"
    "\n"
    "| query | finds |\n"
    "|---|---|\n"
    "| `box x1 y1 x2 y2` | the points with `x1 <= px <= x2` and `y1 <= py <= y2`. Always "
    "`x1 <= x2` and `y1 <= y2`. |\n"
    "| `circle x y r` | the points at a straight-line distance of at most `r` from (`x`, `y`). "
    "`r` is from 0 to `S`. |\n"
    "| `nearest x y` | the point at the least straight-line distance from (`x`, `y`); of several, "
    "the one with the lowest number |\n"
    "\n"
    "Distances are judged exactly, so compare their squares as whole numbers. The square of the\n"
    "distance between two points just fits a signed 32-bit integer; a 32-bit `float` rounds it.\n"
    "\n"
    "## Output\n"
    "\n"
    "First a line `leaf depth x y s count` for each leaf: the word `leaf`, its depth, corner and\n"
    "side, and how many points it holds. Go depth first, taking children in the order above.\n"
    "\n"
    "Then a line for each query. For `box` and `circle`, print `count sum`: how many points it\n"
    "finds and the sum of their numbers (`0 0` for none). For `nearest`, print the point's "
    "number.\n";

static const char *const samples[] = {
    "8 4 4\n1 1\n4 4\n7 5\n3 4\nbox 3 4 7 5\ncircle 0 0 5\ncircle 7 0 2\nnearest 6 4\n",
    "4 3 2\n3 0\n1 2\n3 0\nbox 3 0 3 0\nnearest 2 1\n",
    NULL,
};

enum { BOX, CIRCLE, NEAREST, QUERY_KINDS };

static const char *const query_names[] = {"box", "circle", "nearest", NULL};

typedef struct {
    pz_scanner *in;
    int64_t side, points, queries;
    pz_quadtree *tree;
    pz_quadtree_hits hits;
    pz_text *output;
} solver;

static bool expect_sizes(solver *run) {
    pz_expect_line(run->in, "the side and the numbers of points and queries");
    pz_expect_integer(run->in, "a side", 1, MAX_SIDE, &run->side);
    if (run->side & (run->side - 1)) {
        pz_scan_fail(run->in, "expected a side that is a power of two, but got %" PRId64,
                     run->side);
    }
    pz_expect_integer(run->in, "a number of points", 1,
                      run->in->is_scaled ? MAX_SCALED_POINTS : MAX_POINTS, &run->points);
    return pz_expect_integer(run->in, "a number of queries", 0,
                             run->in->is_scaled ? MAX_SCALED_QUERIES : MAX_QUERIES, &run->queries);
}

/* After a fault it is `least`, so the work may go on harmlessly. */
static pz_point expect_point(solver *run, pz_point least) {
    int64_t x = 0;
    int64_t y = 0;
    pz_expect_integer(run->in, "an x", (int64_t)least.x, run->side - 1, &x);
    pz_expect_integer(run->in, "a y", (int64_t)least.y, run->side - 1, &y);
    return (pz_point){(double)x, (double)y};
}

static pz_status insert_points(solver *run) {
    pz_status status = PZ_OK;
    for (int64_t id = 1; id <= run->points && status == PZ_OK; id++) {
        if (!pz_expect_line(run->in, "a point")) {
            return PZ_INVALID;
        }
        pz_quadtree_item item = {.id = (uint64_t)id, .position = expect_point(run, (pz_point){0})};
        status = pz_quadtree_insert(run->tree, item);
    }
    return status;
}

static pz_quadtree_next write_leaf(const pz_quadtree_node *node, void *output) {
    if (node->leaf) {
        pz_box box = node->bounds;
        pz_text_printf(output, "leaf %u %d %d %d %u\n", node->depth, (int)box.min.x, (int)box.min.y,
                       (int)(box.max.x - box.min.x), node->count);
    }
    return PZ_QUADTREE_DESCEND;
}

/* No point is ever removed, so a point's number is its rank plus one. */
static pz_status answer_region(solver *run, pz_region region) {
    pz_status status = pz_quadtree_search(run->tree, &region, &run->hits);
    uint64_t sum = 0;
    for (size_t i = 0; i < run->hits.count; i++) {
        sum += run->hits.ranks[i] + 1;
    }
    pz_text_printf(run->output, "%zu %" PRIu64 "\n", run->hits.count, sum);
    return status;
}

static pz_status answer_query(solver *run) {
    size_t kind = 0;
    if (!pz_expect_line(run->in, "a query") || !pz_expect_choice(run->in, query_names, &kind)) {
        return PZ_INVALID;
    }
    pz_point point = expect_point(run, (pz_point){0});
    if (kind == BOX) {
        return answer_region(run, pz_region_box((pz_box){point, expect_point(run, point)}));
    }
    if (kind == CIRCLE) {
        int64_t radius = 0;
        pz_expect_integer(run->in, "a radius", 0, run->side, &radius);
        return answer_region(run, pz_region_circle(point, (double)radius));
    }
    pz_quadtree_neighbour found = {0};
    pz_quadtree_nearest(run->tree, (pz_quadtree_nearest_query){point, INFINITY, 1}, &found);
    pz_text_printf(run->output, "%u\n", found.rank + 1);
    return PZ_OK;
}

static pz_status solve(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    solver run = {.in = in, .hits = {.memory = scratch}, .output = output};
    if (!expect_sizes(&run)) {
        return PZ_INVALID;
    }
    pz_box bounds = {.max = {(double)run.side, (double)run.side}};
    pz_status status = pz_quadtree_create(scratch, bounds, 1, &run.tree);
    if (status == PZ_OK) {
        status = insert_points(&run);
    }
    if (status == PZ_OK) {
        pz_quadtree_visit(run.tree, NULL, write_leaf, output);
    }
    for (int64_t query = 0; query < run.queries && status == PZ_OK; query++) {
        status = answer_query(&run);
    }
    pz_quadtree_hits_free(&run.hits);
    pz_quadtree_destroy(run.tree);
    return status;
}

typedef struct {
    uint32_t side, points, queries;
    uint32_t width, height; /* of the window that the points lie in */
    uint32_t step;          /* a point's offsets in the window are multiples of this */
} plan;

enum { SINGLE, FEW, STACKED, LINES, REPEATS, COLUMN, CLUSTER, LATTICE, SCATTERED, LARGE };

static const plan plans[] = {
    [SINGLE] = {16, 1, 9, 16, 16, 1},
    [FEW] = {16, 5, 6, 16, 16, 1},
    [STACKED] = {64, 20, 12, 1, 1, 1},
    [LINES] = {64, 20, 18, 64, 64, 8},
    [REPEATS] = {8, 60, 30, 8, 8, 1},
    [COLUMN] = {256, 50, 30, 1, 256, 1},
    [CLUSTER] = {MAX_SIDE, 60, 45, 16, 16, 1},
    [LATTICE] = {32, 300, 120, 32, 32, 1},
    [SCATTERED] = {1024, 600, 90, 1024, 1024, 1},
    [LARGE] = {MAX_SIDE, 2500, 150, MAX_SIDE, MAX_SIDE, 1},
};

static uint32_t least_of(uint32_t one, uint32_t other) {
    return one < other ? one : other;
}

/* A coordinate in the window, or just outside it. */
static uint32_t draw_near(pz_rng *rng, uint32_t start, uint32_t length, uint32_t side) {
    const uint32_t margin = 3;
    uint32_t first = start - least_of(start, margin);
    return first + pz_rng_below(rng, least_of(side, start + length + margin) - first);
}

static void add_query(pz_rng *rng, const plan *wanted, uint32_t kind, uint32_t x, uint32_t y,
                      pz_text *input) {
    uint32_t reach = least_of(wanted->side, wanted->height / 2 + 6);
    pz_text_printf(input, "%s %u %u", query_names[kind], x, y);
    if (kind == BOX) {
        pz_text_printf(input, " %u", least_of(wanted->side - 1, x + pz_rng_below(rng, reach)));
        pz_text_printf(input, " %u", least_of(wanted->side - 1, y + pz_rng_below(rng, reach)));
    } else if (kind == CIRCLE) {
        pz_text_printf(input, " %u", pz_rng_below(rng, reach));
    }
    pz_text_add_char(input, '\n');
}

/* `size` picks a plan. */
static void generate(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    const plan *wanted = &plans[size];
    uint32_t left = pz_rng_below(rng, wanted->side - wanted->width + 1);
    uint32_t top = pz_rng_below(rng, wanted->side - wanted->height + 1);
    pz_text_printf(input, "%u %u %u\n", wanted->side, wanted->points, wanted->queries);
    for (uint32_t point = 0; point < wanted->points; point++) {
        uint32_t x = left + pz_rng_below(rng, wanted->width / wanted->step) * wanted->step;
        uint32_t y = top + pz_rng_below(rng, wanted->height / wanted->step) * wanted->step;
        pz_text_printf(input, "%u %u\n", x, y);
    }
    for (uint32_t query = 0; query < wanted->queries; query++) {
        uint32_t x = draw_near(rng, left, wanted->width, wanted->side);
        uint32_t y = draw_near(rng, top, wanted->height, wanted->side);
        add_query(rng, wanted, query % QUERY_KINDS, x, y, input);
    }
}

/* A crowd shares four positions in the last quadrant, and the queries ask about four points far
 * from it. The tree is then shallow enough for a slow language, while a scan meets every point. */
static void far_crowd(pz_allocator *scratch, pz_rng *rng, uint32_t points, pz_text *input) {
    (void)scratch;
    enum { QUERIES = 50000, QUARTER = MAX_SIDE / 4, EIGHTH = MAX_SIDE / 8, CORNERS = 4 };
    pz_text_printf(input, "%d %u %d\n", MAX_SIDE, points, QUERIES);
    uint32_t offset = 2 * QUARTER + pz_rng_below(rng, QUARTER);
    uint32_t stretch = points / CORNERS; /* of the input, which holds one of the few points */
    uint32_t place = pz_rng_below(rng, stretch);
    for (uint32_t point = 0; point < points; point++) {
        bool is_near = point % stretch == place;
        uint32_t corner = is_near ? point / stretch : pz_rng_below(rng, CORNERS);
        uint32_t step = is_near ? EIGHTH : QUARTER;
        uint32_t inset = is_near ? pz_rng_below(rng, EIGHTH) : offset;
        pz_text_printf(input, "%u %u\n", corner % 2 * step + inset, corner / 2 * step + inset);
    }
    const plan window = {.side = MAX_SIDE, .height = QUARTER};
    for (uint32_t query = 0; query < QUERIES; query++) {
        uint32_t x = pz_rng_below(rng, QUARTER);
        add_query(rng, &window, query % QUERY_KINDS, x, pz_rng_below(rng, QUARTER), input);
    }
}

/* A dense lattice, with queries of one kind, or none for QUERY_KINDS. */
static void one_kind(pz_allocator *scratch, pz_rng *rng, uint32_t kind, pz_text *input) {
    (void)scratch;
    const plan *wanted = &plans[LATTICE];
    uint32_t queries = kind == QUERY_KINDS ? 0 : wanted->queries;
    pz_text_printf(input, "%u %u %u\n", wanted->side, wanted->points, queries);
    for (uint32_t line = 0; line < wanted->points + queries; line++) {
        uint32_t x = pz_rng_below(rng, wanted->side);
        uint32_t y = pz_rng_below(rng, wanted->side);
        if (line < wanted->points) {
            pz_text_printf(input, "%u %u\n", x, y);
        } else {
            add_query(rng, wanted, kind, x, y, input);
        }
    }
}

static const pz_case cases[] = {
    {"one-point", generate, SINGLE},
    {"few-points", generate, FEW},
    {"one-position", generate, STACKED},
    {"split-lines", generate, LINES},
    {"shared-positions", generate, REPEATS},
    {"one-column", generate, COLUMN},
    {"deep-cluster", generate, CLUSTER},
    {"edges-and-ties", generate, LATTICE},
    {"scattered", generate, SCATTERED},
    {"large", generate, LARGE},
    {0},
};

static const pz_case steady_cases[] = {
    PZ_SIX_CASES("scale-leaves", one_kind, QUERY_KINDS),
    PZ_SIX_CASES("scale-boxes", one_kind, BOX),
    PZ_SIX_CASES("scale-circles", one_kind, CIRCLE),
    PZ_SIX_CASES("scale-nearest", one_kind, NEAREST),
    {0},
};

const pz_exercise pz_quadtree_exercise = {
    .name = "quadtree",
    .title = "Quadtree",
    .statement = statement,
    .samples = samples,
    .cases = cases,
    .steady_cases = steady_cases,
    .solve = solve,
    .scale_cases = (const pz_case[]){{"scale-many-queries", far_crowd, 200000}, {0}},
    .scale_statement =
        "`N` may be up to 250000 and `Q` up to 100000. To look at every point is too slow: skip\n"
        "each square that cannot hold an answer, and for `nearest` try the nearest child first.\n"
        "Very many points may share a position, so do not go through a leaf's points to add one.\n",
};
