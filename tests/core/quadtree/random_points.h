/* Points spread in several ways, and trees of them, for the tests of quadtrees. */
#ifndef TESTS_RANDOM_POINTS_H
#define TESTS_RANDOM_POINTS_H

#include <float.h>

#include "core/quadtree/quadtree.h"
#include "tests/support/testing.h"

static const pz_box UNIT = {{0, 0}, {1, 1}};
static const pz_box WIDEST = {{-DBL_MAX, -DBL_MAX}, {DBL_MAX, DBL_MAX}};

enum { UNIFORM, CLUSTERED, COLLINEAR, REPEATED, CROWDED, CORNERED, SPREADS };

static inline pz_point random_point(int spread, pz_rng *rng) {
    pz_point point = pz_box_random_point(UNIT, rng);
    double cluster = pz_rng_below(rng, 3) * 0.3;
    double below_one = nextafter(1, 0);
    const pz_point choices[] = {
        [UNIFORM] = point,
        [CLUSTERED] = {cluster + point.x / 1000, cluster + point.y / 1000},
        [COLLINEAR] = {point.x, 0.5},
        [REPEATED] = {round(point.x * 8) / 8, round(point.y * 8) / 8}, /* on the split lines */
        /* Mostly at two positions, one of them spelt as both 0 and -0, and seldom beside them. */
        [CROWDED] = {point.x < 0.98 ? copysign(0, point.x - 0.5) : point.x / 1e6, point.y < 0.4},
        /* In a cell too small to halve. */
        [CORNERED] = {point.x < 0.03 ? below_one : 1, point.y < 0.3 ? below_one : 1},
    };
    return choices[spread];
}

/* The ids count up from 0. */
static inline pz_quadtree *tree_of(pz_box bounds, uint32_t capacity, const pz_point *points,
                                   size_t count) {
    pz_quadtree *tree = NULL;
    assert_int_equal(pz_quadtree_create(NULL, bounds, capacity, &tree), PZ_OK);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(pz_quadtree_insert(tree, (pz_quadtree_item){i, points[i]}), PZ_OK);
    }
    return tree;
}

#endif
