/* The nodes that a quadtree works out, against a plain tree that splits by the rule as written. */
#include "core/quadtree/shape.h"
#include "tests/core/quadtree/random_points.h"

enum { POINTS = 700, MOST_NODES = 20000 };

typedef struct {
    pz_quadtree_node nodes[MOST_NODES];
    size_t count;
} node_list;

/* A visitor that lists the nodes, and skips the children of some. */
typedef struct {
    node_list *list;
    size_t skip_every; /* or 0 */
} lister;

static pz_quadtree_next list_node(const pz_quadtree_node *visited, void *context) {
    lister *self = context;
    assert_true(self->list->count < MOST_NODES);
    self->list->nodes[self->list->count++] = *visited;
    bool skips = self->skip_every && self->list->count % self->skip_every == 0;
    return skips ? PZ_QUADTREE_SKIP : PZ_QUADTREE_DESCEND;
}

typedef struct {
    uint32_t capacity;
    const pz_region *region;
    lister visitor;
} plain_tree;

static bool has_more_positions(const pz_point *points, size_t count, uint32_t capacity) {
    size_t distinct = 0;
    for (size_t i = 0; i < count && distinct <= capacity; i++) {
        bool is_new = true;
        for (size_t j = 0; j < i && is_new; j++) {
            is_new = points[j].x != points[i].x || points[j].y != points[i].y;
        }
        distinct += is_new;
    }
    return distinct > capacity;
}

static size_t move_to_front(pz_point *points, size_t count, pz_point centre, bool east,
                            bool north) {
    size_t moved = 0;
    for (size_t i = 0; i < count; i++) {
        pz_point each = points[i];
        if ((each.x >= centre.x) == east && (each.y >= centre.y) == north) {
            points[i] = points[moved];
            points[moved++] = each;
        }
    }
    return moved;
}

/* NOLINTNEXTLINE(misc-no-recursion): the plainest form, and these trees are shallow. */
static void visit_plainly(plain_tree *tree, pz_point *points, size_t count, pz_box cell,
                          uint32_t depth) {
    if (tree->region && !pz_region_touches(tree->region, cell)) {
        return;
    }
    pz_point centre = {(cell.min.x + cell.max.x) / 2, (cell.min.y + cell.max.y) / 2};
    bool can_halve = (cell.min.x < centre.x && centre.x < cell.max.x) ||
                     (cell.min.y < centre.y && centre.y < cell.max.y);
    bool splits = can_halve && has_more_positions(points, count, tree->capacity);
    pz_quadtree_node node = {cell, depth, (uint32_t)count, !splits};
    if (list_node(&node, &tree->visitor) == PZ_QUADTREE_SKIP || !splits) {
        return;
    }
    for (int child = 0; child < 4; child++) {
        bool east = child % 2;
        bool north = child / 2;
        pz_box part = cell;
        *(east ? &part.min.x : &part.max.x) = centre.x;
        *(north ? &part.min.y : &part.max.y) = centre.y;
        size_t inside = move_to_front(points, count, centre, east, north);
        if (inside > 0) {
            visit_plainly(tree, points, inside, part, depth + 1);
        }
        points += inside;
        count -= inside;
    }
}

/* Returns the nodes on which they agree. */
static const node_list *compare_visits(const pz_quadtree *tree, pz_point *points,
                                       const pz_region *region, size_t skip_every) {
    static node_list found;
    static node_list expected;
    found.count = expected.count = 0;
    pz_quadtree_visit(tree, region, list_node, &(lister){&found, skip_every});
    plain_tree plain = {pz_quadtree_capacity(tree), region, {&expected, skip_every}};
    visit_plainly(&plain, points, pz_quadtree_count(tree), pz_quadtree_bounds(tree), 0);
    assert_int_equal(found.count, expected.count);
    for (size_t i = 0; i < found.count; i++) {
        assert_memory_equal(&found.nodes[i].bounds, &expected.nodes[i].bounds, sizeof(pz_box));
        assert_int_equal(found.nodes[i].depth, expected.nodes[i].depth);
        assert_int_equal(found.nodes[i].count, expected.nodes[i].count);
        assert_int_equal(found.nodes[i].leaf, expected.nodes[i].leaf);
    }
    return &expected;
}

static void compare_trees(pz_box bounds, uint32_t capacity, pz_point *points, size_t count) {
    pz_quadtree *tree = tree_of(bounds, capacity, points, count);
    const node_list *all = compare_visits(tree, points, NULL, 0);
    uint32_t depth = 0;
    for (size_t i = 0; i < all->count; i++) {
        depth = all->nodes[i].depth > depth ? all->nodes[i].depth : depth;
    }
    assert_int_equal(pz_quadtree_node_count(tree), all->count);
    assert_int_equal(pz_quadtree_depth(tree), depth);

    const pz_region regions[] = {pz_region_circle(points[0], 0.2), pz_region_square(points[1], 0),
                                 pz_region_box((pz_box){{0.25, 0}, {0.5, 0.5}})};
    for (size_t i = 0; i < PZ_COUNT(regions); i++) {
        compare_visits(tree, points, &regions[i], 0);
    }
    compare_visits(tree, points, NULL, 7);
    pz_quadtree_destroy(tree);
}

static void nodes_agree_with_a_plain_tree(void **state) {
    static const uint32_t capacities[] = {1, 2, 3, 8, 63, 64, 65, 200, PZ_QUADTREE_MAX_CAPACITY};
    static const size_t counts[] = {0, 5, 64, 65, POINTS};
    const pz_box bounds[] = {UNIT, {{-0.3, -0.7}, {1.1, 1}}};
    pz_rng rng = pz_rng_from_number(2);
    pz_point points[POINTS];
    for (int spread = 0; spread < SPREADS; spread++) {
        for (size_t i = 0; i < PZ_COUNT(capacities) * PZ_COUNT(counts); i++) {
            for (size_t j = 0; j < POINTS; j++) {
                points[j] = random_point(spread, &rng);
            }
            compare_trees(bounds[pz_rng_below(&rng, 2)], capacities[i / PZ_COUNT(counts)], points,
                          counts[i % PZ_COUNT(counts)]);
        }
    }
}

static void reading_nodes_allocates_nothing_but_a_measure_can_be_ended(void **state) {
    test_memory memory = test_memory_failing_at(SIZE_MAX);
    pz_quadtree *tree = NULL;
    assert_int_equal(pz_quadtree_create(&memory.allocator, UNIT, 1, &tree), PZ_OK);
    pz_rng rng = pz_rng_from_number(1);
    for (uint64_t id = 0; id < 20000; id++) {
        pz_quadtree_item item = {id, random_point(UNIFORM, &rng)};
        assert_int_equal(pz_quadtree_insert(tree, item), PZ_OK);
    }
    size_t calls = memory.calls;
    uint32_t nodes = pz_quadtree_node_count(tree);
    uint32_t depth = pz_quadtree_depth(tree);
    assert_int_equal(memory.calls, calls);

    pz_quadtree_shape shape;
    assert_int_equal(pz_quadtree_measure(tree, &memory.allocator, &shape), PZ_OK);
    assert_true(shape.nodes == nodes && shape.depth == depth);
    test_memory refusing = test_memory_failing_at(1);
    assert_int_equal(pz_quadtree_measure(tree, &refusing.allocator, &shape), PZ_NO_MEMORY);
    assert_true(shape.nodes < nodes);
    pz_quadtree_destroy(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_agree_with_a_plain_tree),
        cmocka_unit_test(reading_nodes_allocates_nothing_but_a_measure_can_be_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
