/* Search trees as text and as pictures. */
#include "core/bst/draw.h"

#include <string.h>

#include "tests/support/testing.h"

typedef void drawing(const pz_bst *tree, const int64_t *sought, pz_text *out);

static const int64_t seven[] = {50, 30, 70, 20, 40, 60, 80};

static const char *drawn(drawing *draw, const int64_t *values, size_t count,
                         const int64_t *sought) {
    pz_bst *tree = NULL;
    assert_int_equal(pz_bst_create(NULL, values, count, &tree), PZ_OK);
    pz_text out = {0};
    draw(tree, sought, &out);
    const char *copy = formatted("%s", out.data);
    pz_text_free(&out);
    pz_bst_destroy(tree);
    return copy;
}

static void a_small_tree_is_drawn_from_the_root_down(void **state) {
    assert_string_equal(drawn(pz_bst_draw_text, seven, 7, NULL), "      ___50___\n"
                                                                 "     /        \\\n"
                                                                 "   30          70\n"
                                                                 "  /  \\        /  \\\n"
                                                                 "20    40    60    80\n"
                                                                 "7 nodes, height 3\n");
}

static void text_brackets_the_values_compared(void **state) {
    const char *text = drawn(pz_bst_draw_text, seven, 7, &(int64_t){45});
    assert_contains(text, "[50]");
    assert_contains(text, "[40]");
    assert_lacks(text, "[20]");
    assert_contains(text, "did not find 45: compared 50, 30, 40\n");
}

static void a_tree_too_wide_for_a_terminal_is_an_outline(void **state) {
    static const int64_t values[] = {0, INT64_MIN, INT64_MAX, 2, 1};
    assert_contains(drawn(pz_bst_draw_text, values, 5, &(int64_t){2}), "[0]\n"
                                                                       "  L -9223372036854775808\n"
                                                                       "  R [9223372036854775807]\n"
                                                                       "    L [2]\n"
                                                                       "      L 1\n");
}

static void no_value_overwrites_another_at_any_width(void **state) {
    int64_t values[60];
    for (size_t count = 1; count <= PZ_COUNT(values); count++) {
        values[count - 1] = (int64_t)(count * 37 % 61) - 30;
        const char *text = drawn(pz_bst_draw_text, values, count, &values[count - 1]);
        assert_contains(text, formatted("[%d]", (int)values[count - 1]));
        text = drawn(pz_bst_draw_text, values, count, NULL);
        for (size_t i = 0; i < count; i++) {
            assert_contains(text, formatted("%d", (int)values[i]));
        }
    }
}

static void an_empty_tree_can_be_drawn_and_searched(void **state) {
    assert_string_equal(drawn(pz_bst_draw_text, NULL, 0, &(int64_t){1}),
                        "0 nodes, height 0\ndid not find 1: compared nothing\n");
    assert_contains(drawn(pz_bst_draw_svg, NULL, 0, &(int64_t){1}), "Did not find 1<");
}

static void a_picture_tells_a_hit_from_a_miss_without_colour(void **state) {
    const char *hit = drawn(pz_bst_draw_svg, seven, 7, &(int64_t){30});
    assert_contains(hit, "Found 30 in 2 comparisons");
    assert_lacks(hit, "stroke-dasharray");
    const char *miss = drawn(pz_bst_draw_svg, seven, 7, &(int64_t){45});
    assert_contains(miss, ">45</text>");
    assert_contains(miss, "stroke-dasharray");
}

static void drawings_of_the_longest_chain_stay_under_a_megabyte(void **state) {
    static int64_t values[PZ_BST_MAX_COUNT];
    for (size_t i = 0; i < PZ_COUNT(values); i++) {
        values[i] = (int64_t)i - 9007199254740991;
    }
    const char *text = drawn(pz_bst_draw_text, values, PZ_COUNT(values), &(int64_t){0});
    assert_contains(text, "(depth 9999) R [-9007199254730992]\n");
    assert_contains(text, ", (9984 more), ");
    assert_in_range(strlen(text), 1, 1000000);
    const char *picture = drawn(pz_bst_draw_svg, values, PZ_COUNT(values), &(int64_t){0});
    assert_contains(picture, "too large to show its values");
    assert_in_range(strlen(picture), 1, 1000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_tree_is_drawn_from_the_root_down),
        cmocka_unit_test(text_brackets_the_values_compared),
        cmocka_unit_test(a_tree_too_wide_for_a_terminal_is_an_outline),
        cmocka_unit_test(no_value_overwrites_another_at_any_width),
        cmocka_unit_test(an_empty_tree_can_be_drawn_and_searched),
        cmocka_unit_test(a_picture_tells_a_hit_from_a_miss_without_colour),
        cmocka_unit_test(drawings_of_the_longest_chain_stay_under_a_megabyte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
