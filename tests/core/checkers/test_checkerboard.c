/* Checkerboards and their drawings. */
#include "core/checkers/drawing/checkerboard.h"

#include <string.h>

#include "tests/support/testing.h"

static const pz_checkerboard_style usual = {
    100, {"red", PZ_OPAQUE}, {"black", PZ_OPAQUE}, {"yellow", PZ_OPAQUE}, {"green", PZ_OPAQUE}};

static size_t occurrences(const pz_text *text, const char *part) {
    size_t size = strlen(part);
    size_t count = 0;
    for (size_t i = 0; i + size <= text->size; i++) {
        count += memcmp(text->data + i, part, size) == 0;
    }
    return count;
}

static void the_top_left_is_light_and_pieces_stand_on_dark(void **state) {
    pz_text out = {0};
    pz_checkerboard_draw_text((pz_checkerboard){4, 1}, &out);
    assert_string_equal(out.data, "    0 1 2 3\n"
                                  "  0 . t . t\n"
                                  "  1 # . # .\n"
                                  "  2 . # . #\n"
                                  "  3 b . b .\n"
                                  ". light   # dark   t top piece   b bottom piece\n");
    pz_text_free(&out);
}

static void the_numbers_of_columns_read_downwards(void **state) {
    pz_text out = {0};
    pz_checkerboard_draw_text((pz_checkerboard){12, 0}, &out);
    assert_contains(out.data, "                        1 1\n"
                              "    0 1 2 3 4 5 6 7 8 9 0 1\n");
    pz_text_free(&out);
}

static void only_even_sizes_in_range_pass(void **state) {
    for (unsigned size = 0; size <= 202; size++) {
        pz_checkerboard board = {size, pz_checkerboard_default_piece_rows(size)};
        assert_int_equal(pz_checkerboard_check_size(board, NULL) == PZ_OK,
                         size % 2 == 0 && size >= 2 && size <= 200);
        assert_int_equal(pz_checkerboard_check_piece_rows(board, NULL), PZ_OK);
    }
}

static void the_sides_may_meet_but_not_overlap(void **state) {
    assert_int_equal(pz_checkerboard_check_piece_rows((pz_checkerboard){8, 4}, NULL), PZ_OK);
    assert_int_equal(pz_checkerboard_check_piece_rows((pz_checkerboard){8, 5}, NULL), PZ_INVALID);
}

static void a_picture_has_every_dark_square_and_piece(void **state) {
    for (unsigned size = 2; size <= 12; size += 2) {
        for (unsigned rows = 0; rows <= size / 2; rows++) {
            pz_text out = {0};
            pz_checkerboard_draw_svg((pz_checkerboard){size, rows}, &usual, &out);
            assert_int_equal(occurrences(&out, "h1v1"), size * size / 2);
            assert_int_equal(occurrences(&out, "#top-piece"), rows * size / 2);
            assert_int_equal(occurrences(&out, "#bottom-piece"), rows * size / 2);
            pz_text_free(&out);
        }
    }
}

static void a_light_sheet_lies_below_dark_squares_only_if_they_hide_it(void **state) {
    pz_checkerboard_style style = usual;
    pz_text out = {0};
    pz_checkerboard_draw_svg((pz_checkerboard){6, 0}, &style, &out);
    assert_contains(out.data, "<rect width=\"6\" height=\"6\" fill=\"red\"/>");
    pz_text_clear(&out);
    style.dark.alpha = 128;
    pz_checkerboard_draw_svg((pz_checkerboard){6, 0}, &style, &out);
    assert_lacks(out.data, "<rect");
    assert_int_equal(occurrences(&out, "h1v1"), 36);
    pz_text_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_top_left_is_light_and_pieces_stand_on_dark),
        cmocka_unit_test(the_numbers_of_columns_read_downwards),
        cmocka_unit_test(only_even_sizes_in_range_pass),
        cmocka_unit_test(the_sides_may_meet_but_not_overlap),
        cmocka_unit_test(a_picture_has_every_dark_square_and_piece),
        cmocka_unit_test(a_light_sheet_lies_below_dark_squares_only_if_they_hide_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
