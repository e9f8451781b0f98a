/* Searches on the sphere against brute force, and its distances against another formula. */
#include "core/quadtree/nearest.h"
#include "core/quadtree/search.h"
#include "tests/support/testing.h"

enum { POINTS = 600, QUERIES = 150 };

#define HALF_WAY_ROUND (180 * PZ_RADIANS_PER_DEGREE * PZ_EARTH_RADIUS)

/* Anywhere; or at, or at any scale near, a pole, the date line, or one of two antipodes. */
static pz_point awkward_point(pz_rng *rng) {
    pz_point any = pz_box_random_point(PZ_WHOLE_EARTH, rng);
    const pz_point spots[] = {any,      {any.x, 90}, {any.x, -90}, {180, any.y}, {-180, any.y},
                              {180, 0}, {-180, 0},   {0, 0},       {30, 50},     {-150, -50}};
    pz_point spot = spots[pz_rng_below(rng, PZ_COUNT(spots))];
    double scale = pz_rng_below(rng, 5) ? pow(10, 1 - 12 * pz_rng_fraction(rng)) : 0;
    pz_point shift = pz_box_random_point((pz_box){{-scale, -scale}, {scale, scale}}, rng);
    return (pz_point){pz_clamp(spot.x + shift.x, -180, 180), pz_clamp(spot.y + shift.y, -90, 90)};
}

/* The angle between two vectors, from their difference and their sum. */
static double distance_by_vectors(pz_point a, pz_point b) {
    const long double radian = acosl(-1) / 180;
    const long double vectors[][2] = {
        {cosl(a.y * radian) * cosl(a.x * radian), cosl(b.y * radian) * cosl(b.x * radian)},
        {cosl(a.y * radian) * sinl(a.x * radian), cosl(b.y * radian) * sinl(b.x * radian)},
        {sinl(a.y * radian), sinl(b.y * radian)}};
    long double difference = 0;
    long double sum = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        difference = hypotl(difference, vectors[axis][0] - vectors[axis][1]);
        sum = hypotl(sum, vectors[axis][0] + vectors[axis][1]);
    }
    return (double)(2 * atan2l(difference, sum) * 6371008.8L);
}

static void distances_agree_with_vectors_and_no_bound_is_above_them(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    for (int i = 0; i < 20000; i++) {
        pz_earth_origin origin = pz_earth_origin_at(awkward_point(&rng));
        pz_point point = awkward_point(&rng);
        pz_point other = awkward_point(&rng);
        pz_box box = {{fmin(point.x, other.x), fmin(point.y, other.y)},
                      {fmax(point.x, other.x), fmax(point.y, other.y)}};
        double distance = pz_earth_distance(&origin, point);
        assert_true(fabs(distance - distance_by_vectors(origin.position, point)) < 1e-7);
        assert_true(pz_earth_rough_square(&origin, point) <= distance * distance);
        double least = fmin(distance, pz_earth_distance(&origin, pz_box_random_point(box, &rng)));
        assert_true(pz_earth_box_distance(&origin, box) <= least);
        assert_true(pz_earth_rough_box_distance(&origin, box) <= least);
    }
}

static pz_quadtree *earth_of(uint32_t capacity, const pz_point *points, size_t count) {
    pz_quadtree *tree = NULL;
    assert_int_equal(
        pz_quadtree_create_with_metric(NULL, PZ_WHOLE_EARTH, capacity, PZ_METRIC_EARTH, &tree),
        PZ_OK);
    for (size_t i = 0; i < count; i++) {
        assert_int_equal(pz_quadtree_insert(tree, (pz_quadtree_item){i, points[i]}), PZ_OK);
    }
    return tree;
}

static void assert_finds(const pz_quadtree *tree, pz_region region, const bool *inside) {
    pz_quadtree_hits hits = {0};
    assert_int_equal(pz_quadtree_search(tree, &region, &hits), PZ_OK);
    pz_quadtree_hits_keep_page(&hits, 0, POINTS);
    size_t count = 0;
    for (uint32_t rank = 0; rank < POINTS; rank++) {
        if (inside[rank]) {
            assert_true(count < hits.count && hits.ranks[count++] == rank);
        }
    }
    assert_int_equal(hits.count, count);
    pz_quadtree_hits_free(&hits);
}

/* Uses up `distances`. */
static void assert_nearest(const pz_quadtree *tree, pz_quadtree_nearest_query query,
                           double *distances) {
    pz_quadtree_neighbour found[POINTS];
    size_t count = pz_quadtree_nearest(tree, query, found);
    size_t expected = 0;
    for (; expected < query.wanted; expected++) {
        uint32_t best = 0;
        for (uint32_t i = 1; i < POINTS; i++) {
            best = distances[i] < distances[best] ? i : best;
        }
        if (distances[best] > query.max_distance) {
            break;
        }
        assert_true(expected < count && found[expected].rank == best);
        assert_true(pz_quadtree_distance(found[expected]) == distances[best]);
        distances[best] = INFINITY;
    }
    assert_int_equal(count, expected);
}

static void assert_searches_agree(const pz_quadtree *tree, const pz_point *points, pz_rng *rng) {
    pz_earth_origin origin = pz_earth_origin_at(awkward_point(rng));
    /* Each region has a point exactly on its edge. */
    pz_point edge = points[pz_rng_below(rng, POINTS)];
    double radius = pz_earth_distance(&origin, edge);
    pz_box box = {{edge.x, fmin(edge.y, origin.position.y)},
                  {origin.position.x, fmax(edge.y, origin.position.y)}};
    double distances[POINTS];
    bool in_circle[POINTS];
    bool in_box[POINTS];
    for (size_t i = 0; i < POINTS; i++) {
        distances[i] = pz_earth_distance(&origin, points[i]);
        in_circle[i] = distances[i] <= radius;
        int sides = (points[i].x >= box.min.x) + (points[i].x <= box.max.x);
        in_box[i] = sides >= (box.min.x > box.max.x ? 1 : 2) && points[i].y >= box.min.y &&
                    points[i].y <= box.max.y;
    }
    assert_finds(tree, pz_region_circle(origin.position, radius), in_circle);
    assert_finds(tree, pz_region_box(box), in_box);
    pz_quadtree_nearest_query query = {origin.position, pz_rng_below(rng, 2) ? radius : INFINITY};
    query.wanted = 1 + pz_rng_below(rng, pz_rng_below(rng, 10) ? 30 : POINTS);
    assert_nearest(tree, query, distances);
}

static void searches_agree_with_brute_force(void **state) {
    static const uint32_t capacities[] = {1, 2, 5, 32, PZ_QUADTREE_MAX_CAPACITY};
    for (size_t i = 0; i < PZ_COUNT(capacities); i++) {
        pz_rng rng = pz_rng_from_number(i);
        pz_point points[POINTS];
        for (size_t j = 0; j < POINTS; j++) {
            points[j] = awkward_point(&rng);
        }
        pz_quadtree *tree = earth_of(capacities[i], points, POINTS);
        for (int j = 0; j < QUERIES; j++) {
            assert_searches_agree(tree, points, &rng);
        }
        pz_quadtree_destroy(tree);
    }
}

static void a_search_from_anywhere_skips_most_of_a_town(void **state) {
    enum { HOUSES = 20000 };
    static pz_point houses[HOUSES];
    pz_rng rng = pz_rng_from_number(1);
    for (size_t i = 0; i < HOUSES; i++) {
        houses[i] = pz_box_random_point((pz_box){{179.8, 50}, {180, 50.2}}, &rng);
    }
    pz_quadtree *tree = earth_of(8, houses, HOUSES);
    const pz_point centres[] = {{179.9, 50.1}, {-179.9, 50.1}, {0, 90}, {90, 0}, {-0.1, -50.1}};
    for (size_t i = 0; i < PZ_COUNT(centres); i++) {
        pz_quadtree_neighbour found[10];
        pz_quadtree_nearest_query query = {centres[i], INFINITY, PZ_COUNT(found)};
        assert_true(pz_quadtree_nearest_is_short(tree, query, HOUSES / 10, found));
    }
    pz_quadtree_destroy(tree);
}

static void the_deepest_tree_and_the_widest_circle_are_searched(void **state) {
    const pz_point points[] = {{0, 0}, {5e-324, 0}, {180, 0}};
    pz_quadtree *tree = earth_of(1, points, PZ_COUNT(points));
    pz_quadtree_neighbour found[3];
    pz_quadtree_nearest_query query = {{0, 0}, 1e308, 3};
    assert_int_equal(pz_quadtree_nearest(tree, query, found), 3);
    assert_true(fabs(pz_quadtree_distance(found[2]) - HALF_WAY_ROUND) < 1e-7);
    assert_finds(tree, pz_region_circle(points[0], 1e308), (bool[POINTS]){true, true, true});
    pz_quadtree_destroy(tree);
}

static void a_circles_outline_lies_at_its_radius(void **state) {
    pz_earth_origin centre = pz_earth_origin_at((pz_point){0, 70});
    for (int latitude = 45; latitude <= 80; latitude += 5) {
        pz_point edge = {pz_earth_half_width(&centre, 3e6, latitude), latitude};
        assert_true(fabs(distance_by_vectors(centre.position, edge) - 3e6) < 1e-3);
    }
    assert_true(pz_earth_half_width(&centre, 3e6, 88) > 179.999);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_agree_with_vectors_and_no_bound_is_above_them),
        cmocka_unit_test(searches_agree_with_brute_force),
        cmocka_unit_test(a_search_from_anywhere_skips_most_of_a_town),
        cmocka_unit_test(the_deepest_tree_and_the_widest_circle_are_searched),
        cmocka_unit_test(a_circles_outline_lies_at_its_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
