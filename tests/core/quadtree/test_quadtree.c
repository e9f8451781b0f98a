/* Quadtrees against brute force, and on the inputs that break naive ones. */
#include <float.h>

#include "core/quadtree/nodes.h"
#include "core/quadtree/search.h"
#include "tests/core/quadtree/random_points.h"

enum { POINTS = 600, SEARCHES = 60 };

static const uint32_t CAPACITIES[] = {1, 2, 3, 8, 100, PZ_QUADTREE_MAX_CAPACITY};

static pz_status add(pz_quadtree *tree, pz_point point) {
    return pz_quadtree_insert(tree, (pz_quadtree_item){pz_quadtree_count(tree), point});
}

static size_t count_in(const pz_quadtree *tree, pz_region region) {
    pz_quadtree_hits hits = {0};
    assert_int_equal(pz_quadtree_search(tree, &region, &hits), PZ_OK);
    size_t count = hits.count;
    pz_quadtree_hits_free(&hits);
    return count;
}

static void scatter(pz_point *points, int spread, pz_rng *rng) {
    for (size_t i = 0; i < POINTS; i++) {
        points[i] = random_point(spread, rng);
    }
}

/* Asserts that paging through the search gives exactly the points that are `inside`. */
static void assert_finds(const pz_quadtree *tree, pz_region region, const bool *inside) {
    pz_quadtree_hits hits = {0};
    uint32_t rank = 0;
    for (bool more = true; more;) {
        assert_int_equal(pz_quadtree_search(tree, &region, &hits), PZ_OK);
        more = pz_quadtree_hits_keep_page(&hits, rank, 70);
        for (size_t i = 0; i < hits.count; i++, rank++) {
            for (; rank < hits.ranks[i]; rank++) {
                assert_false(inside[rank]);
            }
            assert_int_equal(hits.ranks[i], rank);
            assert_true(inside[rank]);
        }
    }
    for (; rank < POINTS; rank++) {
        assert_false(inside[rank]);
    }
    pz_quadtree_hits_free(&hits);
}

static void compare_searches(const pz_quadtree *tree, const pz_point *points, pz_point centre,
                             double radius) {
    bool in_circle[POINTS];
    bool in_square[POINTS];
    for (size_t i = 0; i < POINTS; i++) {
        double x = points[i].x;
        double y = points[i].y;
        in_circle[i] =
            (x - centre.x) * (x - centre.x) + (y - centre.y) * (y - centre.y) <= radius * radius;
        in_square[i] = x >= centre.x - radius && x <= centre.x + radius && y >= centre.y - radius &&
                       y <= centre.y + radius;
    }
    assert_finds(tree, pz_region_circle(centre, radius), in_circle);
    assert_finds(tree, pz_region_square(centre, radius), in_square);
}

static void searches_agree_with_brute_force(void **state) {
    static const double radii[] = {0, 0.0003, 0.01, 0.125, 0.3, 0.625};
    pz_rng rng = pz_rng_from_number(1);
    pz_point points[POINTS];
    for (int spread = 0; spread < SPREADS; spread++) {
        for (size_t i = 0; i < PZ_COUNT(CAPACITIES); i++) {
            scatter(points, spread, &rng);
            pz_quadtree *tree = tree_of(UNIT, CAPACITIES[i], points, POINTS);
            for (size_t j = 0; j < SEARCHES; j++) {
                pz_point centre = j < SEARCHES / 2 ? points[j] : random_point(spread, &rng);
                compare_searches(tree, points, centre, radii[j % PZ_COUNT(radii)]);
            }
            pz_quadtree_destroy(tree);
        }
    }
}

static void a_failed_insert_changes_nothing(void **state) {
    pz_rng rng = pz_rng_from_number(3);
    pz_point points[POINTS];
    scatter(points, CLUSTERED, &rng);
    for (size_t call = 2, calls = call; call <= calls; call++) {
        test_memory memory = test_memory_failing_at(call);
        pz_quadtree *tree = NULL;
        assert_int_equal(pz_quadtree_create(&memory.allocator, UNIT, 20, &tree), PZ_OK);
        for (uint32_t i = 0; i < POINTS; i++) {
            pz_quadtree_item item = {i, points[i], pz_span_of("label")};
            if (pz_quadtree_insert(tree, item) == PZ_NO_MEMORY) {
                assert_int_equal(pz_quadtree_count(tree), i);
                assert_int_equal(pz_quadtree_insert(tree, item), PZ_OK);
            }
        }
        compare_searches(tree, points, points[0], 0.0003);
        pz_quadtree_destroy(tree);
        assert_int_equal(memory.live, 0);
        calls = memory.calls;
    }
}

static void one_position_many_times_is_one_node(void **state) {
    pz_quadtree *tree = tree_of(UNIT, 1, NULL, 0);
    for (int i = 0; i < 300000; i++) {
        assert_int_equal(add(tree, (pz_point){0.3, 0.3}), PZ_OK);
    }
    assert_int_equal(pz_quadtree_node_count(tree), 1);
    assert_int_equal(count_in(tree, pz_region_circle((pz_point){0.3, 0.3}, 0)), 300000);
    pz_quadtree_destroy(tree);
}

static void the_closest_points_end_a_deep_chain_and_are_told_apart(void **state) {
    const pz_point points[] = {{0, 0}, {5e-324, 0}, {0, 5e-324}, {-5e-324, 0}};
    pz_quadtree *tree = tree_of(UNIT, 1, points, 3);
    assert_int_equal(pz_quadtree_depth(tree), 1074);
    pz_quadtree_destroy(tree);
    tree = tree_of(WIDEST, 1, points, 4);
    assert_in_range(pz_quadtree_depth(tree), 2090, 2100);
    for (size_t i = 0; i < PZ_COUNT(points); i++) {
        assert_int_equal(count_in(tree, pz_region_circle(points[i], 0)), 1);
    }
    pz_quadtree_destroy(tree);
}

static void a_node_splits_while_either_side_can_be_halved(void **state) {
    const pz_point points[] = {{1, 0.1}, {1, 0.4}, {1, 0.9}};
    pz_quadtree *tree = tree_of((pz_box){{1, 0}, {nextafter(1, 2), 1}}, 1, points, 3);
    assert_int_equal(pz_quadtree_node_count(tree), 5);
    assert_int_equal(count_in(tree, pz_region_box(WIDEST)), 3);
    pz_quadtree_destroy(tree);
}

static void a_circle_is_round_at_every_scale(void **state) {
    for (int exponent = -1074; exponent <= 1021; exponent++) {
        double unit = ldexp(1, exponent);
        const pz_point points[] = {{3 * unit, -4 * unit}, {4 * unit, 4 * unit}, {-6 * unit, 0}};
        pz_quadtree *tree = tree_of(WIDEST, 3, points, 3);
        assert_int_equal(count_in(tree, pz_region_circle((pz_point){0, 0}, 5 * unit)), 1);
        assert_int_equal(count_in(tree, pz_region_square((pz_point){0, 0}, 5 * unit)), 2);
        pz_quadtree_destroy(tree);
    }
}

static void the_largest_numbers_do_not_overflow(void **state) {
    const pz_point points[] = {WIDEST.min, WIDEST.max, {1.7e308, 1.7e308}, {DBL_MAX, 0}};
    pz_quadtree *tree = tree_of(WIDEST, 1, points, 4);
    assert_int_equal(count_in(tree, pz_region_circle(WIDEST.max, DBL_MAX)), 3);
    assert_int_equal(count_in(tree, pz_region_square(WIDEST.min, DBL_MAX)), 1);
    assert_int_equal(count_in(tree, pz_region_circle(points[2], 1)), 1);
    pz_rng rng = pz_rng_from_number(4);
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(add(tree, pz_box_random_point(WIDEST, &rng)), PZ_OK);
    }
    assert_in_range(count_in(tree, pz_region_box((pz_box){{0, 0}, WIDEST.max})), 200, 300);
    pz_quadtree_destroy(tree);
}

static void bad_points_and_bad_trees_are_refused(void **state) {
    pz_quadtree *tree = tree_of(UNIT, 1, &UNIT.max, 1);
    assert_int_equal(add(tree, (pz_point){nextafter(1, 2), 0}), PZ_OUT_OF_BOUNDS);
    assert_int_equal(add(tree, (pz_point){0, NAN}), PZ_OUT_OF_BOUNDS);
    assert_int_equal(pz_quadtree_insert(tree, (pz_quadtree_item){.id = 0}), PZ_INVALID);
    assert_int_equal(pz_quadtree_insert(tree, (pz_quadtree_item){1, .label = {"a\0b", 3}}),
                     PZ_INVALID);
    assert_int_equal(pz_quadtree_count(tree), 1);
    pz_quadtree_destroy(tree);
    assert_int_equal(pz_quadtree_create(NULL, UNIT, 0, &tree), PZ_INVALID);
    assert_int_equal(pz_quadtree_create(NULL, (pz_box){{0, 1}, {1, 1}}, 1, &tree), PZ_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(searches_agree_with_brute_force),
        cmocka_unit_test(a_failed_insert_changes_nothing),
        cmocka_unit_test(one_position_many_times_is_one_node),
        cmocka_unit_test(the_closest_points_end_a_deep_chain_and_are_told_apart),
        cmocka_unit_test(a_node_splits_while_either_side_can_be_halved),
        cmocka_unit_test(a_circle_is_round_at_every_scale),
        cmocka_unit_test(the_largest_numbers_do_not_overflow),
        cmocka_unit_test(bad_points_and_bad_trees_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
