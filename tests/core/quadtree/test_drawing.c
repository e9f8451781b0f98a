/* The text and the picture of a quadtree. */
#include <float.h>

#include "core/quadtree/drawing/draw.h"
#include "tests/support/testing.h"

typedef void drawing(const pz_quadtree_scene *scene, pz_text *out);

static pz_quadtree *random_tree(pz_box bounds, uint32_t count) {
    pz_quadtree *tree = NULL;
    pz_rng rng = pz_rng_from_number(1);
    assert_int_equal(pz_quadtree_create(NULL, bounds, 1, &tree), PZ_OK);
    for (uint32_t id = 0; id < count; id++) {
        pz_quadtree_item item = {id, pz_box_random_point(bounds, &rng)};
        assert_int_equal(pz_quadtree_insert(tree, item), PZ_OK);
    }
    return tree;
}

static void add(pz_quadtree *tree, double x, double y, const char *label) {
    pz_quadtree_item item = {pz_quadtree_count(tree), {x, y}, pz_span_of(label)};
    assert_int_equal(pz_quadtree_insert(tree, item), PZ_OK);
}

/* The caller frees it. */
static pz_text draw_search(drawing *draw, const pz_quadtree *tree, pz_region region) {
    pz_quadtree_hits hits = {0};
    pz_text out = {0};
    assert_int_equal(pz_quadtree_search(tree, &region, &hits), PZ_OK);
    draw(&(pz_quadtree_scene){tree, &region, &hits}, &out);
    assert_false(out.failed);
    pz_quadtree_hits_free(&hits);
    return out;
}

static void the_map_shows_cells_points_and_the_region_with_y_up(void **state) {
    pz_quadtree *tree = random_tree((pz_box){{0, 0}, {64, 32}}, 0);
    add(tree, 4, 1, "");
    add(tree, 20, 2, "");
    add(tree, 40, 1, "");
    add(tree, 40, 1, "");
    pz_text map = draw_search(pz_quadtree_draw_text, tree, pz_region_square((pz_point){4, 1}, 1));
    assert_contains(map.data,
                    "|               |               |                               |\n"
                    "|  ...          |   *           |                               |\n"
                    "|  .@.          |               |       2                       |\n"
                    "+---------------+---------------+-------------------------------+\n"
                    "(0, 0)                                                    (64, 0)\n");
    assert_contains(map.data, "4 points, 5 nodes, depth 2, capacity 1\n"
                              "1 found in the box [3, 0, 5, 2]\n");
    pz_text_free(&map);
    pz_quadtree_destroy(tree);
}

static void labels_stay_text(void **state) {
    pz_box bounds = {{0, 0}, {1, 1}};
    pz_quadtree *tree = random_tree(bounds, 0);
    add(tree, 0.5, 0.5, "<b>&\x1b[2J\n");
    pz_text out = draw_search(pz_quadtree_draw_svg, tree, pz_region_box(bounds));
    assert_contains(out.data, ">&lt;b&gt;&amp;?[2J?</text>");
    pz_text_clear(&out);
    pz_quadtree_write_item(pz_quadtree_item_at(tree, 0), &out);
    assert_string_equal(out.data, "      0  (0.5, 0.5)  <b>&?[2J?\n");
    pz_text_free(&out);
    pz_quadtree_destroy(tree);
}

static void a_label_stands_out_from_what_is_under_it(void **state) {
    pz_box bounds = {{0, 0}, {1, 1}};
    pz_quadtree *tree = random_tree(bounds, 0);
    add(tree, 0.25, 0.5, "home");
    pz_text out = draw_search(pz_quadtree_draw_svg, tree, pz_region_box(bounds));
    assert_contains(out.data, "stroke=\"#ffffff\" stroke-width=\"3\" paint-order=\"stroke\">home<");
    pz_text_free(&out);
    pz_quadtree_destroy(tree);
}

static void any_bounds_and_radius_can_be_drawn(void **state) {
    static const pz_box bounds[] = {
        {{-DBL_MAX, -DBL_MAX}, {DBL_MAX, DBL_MAX}},
        {{0, 0}, {5e-324, 5e-324}},
        {{-DBL_MAX, 0}, {DBL_MAX, 5e-324}},
        {{0, -DBL_MAX}, {5e-324, DBL_MAX}},
    };
    static const double radii[] = {0, 5e-324, 1, DBL_MAX};
    drawing *const drawings[] = {pz_quadtree_draw_text, pz_quadtree_draw_svg};
    for (size_t i = 0; i < PZ_COUNT(bounds); i++) {
        pz_quadtree *tree = random_tree(bounds[i], 20);
        for (size_t j = 0; j < PZ_COUNT(radii) * 2; j++) {
            pz_region circle = pz_region_circle(bounds[i].max, radii[j / 2]);
            pz_text out = draw_search(drawings[j % 2], tree, circle);
            assert_lacks(out.data, "nan");
            assert_lacks(out.data, "inf");
            pz_text_free(&out);
        }
        pz_quadtree_destroy(tree);
    }
}

static void a_picture_of_many_points_is_of_bounded_size(void **state) {
    pz_box bounds = {{0, 0}, {1, 1}};
    pz_quadtree *tree = random_tree(bounds, 100000);
    pz_text out = draw_search(pz_quadtree_draw_svg, tree, pz_region_box(bounds));
    assert_in_range(out.size, 100000, 1000000);
    pz_text_free(&out);
    pz_quadtree_destroy(tree);
}

static void a_picture_does_not_depend_on_earlier_changes(void **state) {
    const pz_box bounds = {{0, 0}, {1, 1}};
    pz_quadtree *fresh = random_tree(bounds, 60);
    pz_quadtree *shrunk = random_tree(bounds, 100);
    for (uint64_t id = 60; id < 100; id++) {
        assert_int_equal(pz_quadtree_remove(shrunk, id), PZ_OK);
    }
    pz_region region = pz_region_circle((pz_point){0.5, 0.5}, 0.4);
    pz_text expected = draw_search(pz_quadtree_draw_svg, fresh, region);
    pz_text found = draw_search(pz_quadtree_draw_svg, shrunk, region);
    assert_string_equal(found.data, expected.data);
    pz_text_free(&expected);
    pz_text_free(&found);
    pz_quadtree_destroy(fresh);
    pz_quadtree_destroy(shrunk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_shows_cells_points_and_the_region_with_y_up),
        cmocka_unit_test(labels_stay_text),
        cmocka_unit_test(a_label_stands_out_from_what_is_under_it),
        cmocka_unit_test(any_bounds_and_radius_can_be_drawn),
        cmocka_unit_test(a_picture_does_not_depend_on_earlier_changes),
        cmocka_unit_test(a_picture_of_many_points_is_of_bounded_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
