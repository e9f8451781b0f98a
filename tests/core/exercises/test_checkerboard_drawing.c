/* The exercise `checkerboard-drawing`: many ways to draw the right picture, and some wrong ones. */
#include <math.h>
#include <stdio.h>

#include "tests/core/exercises/try_solution.h"

static const pz_exercise *const exercise = &pz_checkerboard_drawing_exercise;

enum {
    SIDE_ROUNDED_DOWN = 1,
    BLACK_CORNER,
    COLOURS_IGNORE_ROW,
    PIECES_ON_RED,
    TWO_ROWS,
    SIDES_SWAPPED,
    DIAMETER_FOR_RADIUS,
    CORNER_FOR_CENTRE,
    ALWAYS_EIGHT,
    MISTAKES,
    /* These are right. */
    WHOLE_PIXELS,
    BACKWARDS,
    BACKGROUND,
    STYLES,
};

static void draw_square(int row, int col, int size, double side, int way, pz_text *output) {
    bool is_black = (row + col) % 2;
    bool looks_black = way == COLOURS_IGNORE_ROW ? col % 2 : is_black != (way == BLACK_CORNER);
    int rows = way == TWO_ROWS ? 2 : 3;
    double centre = way == CORNER_FOR_CENTRE ? 0 : 0.5;
    double shape[] = {col * side,
                      row * side,
                      side,
                      (col + centre) * side,
                      (row + centre) * side,
                      way == DIAMETER_FOR_RADIUS ? side : side / 2};
    for (size_t i = 0; way == WHOLE_PIXELS && i < PZ_COUNT(shape); i++) {
        shape[i] = floor(shape[i]);
    }
    if (is_black != (way == PIECES_ON_RED) && (row < rows || row >= size - rows)) {
        pz_text_printf(output, "circle %g %g %g %s\n", shape[3], shape[4], shape[5],
                       (row < rows) != (way == SIDES_SWAPPED) ? "Yellow" : "GREEN");
    }
    if (looks_black || way != BACKGROUND) {
        pz_text_printf(output, "rect %g %g %g %g %s\n", shape[0], shape[1], shape[2], shape[2],
                       looks_black ? "black" : "red");
    }
}

static void solution(char *input, int way, pz_text *output) {
    int width = take_int(&input);
    int size = way == ALWAYS_EIGHT ? 8 : take_int(&input);
    double side = (double)width / size;
    if (way == BACKGROUND) {
        pz_text_printf(output, "rect -5 -5 1e9 1e9 white\nRECT 0 0 %d %d Red\n", width, width);
    }
    for (int i = 0; i < size * size; i++) {
        int square = way == BACKWARDS ? size * size - 1 - i : i;
        draw_square(square / size, square % size, size,
                    way == SIDE_ROUNDED_DOWN ? floor(side) : side, way, output);
    }
}

static void only_mistakes_lose_points(void **state) {
    assert_only_mistakes_lose(exercise, solution, MISTAKES);
}

static void a_mistake_costs_about_the_same_on_every_seed(void **state) {
    assert_scores_are_steady(exercise, solution, MISTAKES);
}

static void any_way_to_draw_the_picture_is_right(void **state) {
    for (int way = WHOLE_PIXELS; way < STYLES; way++) {
        assert_true(passes_every_case(exercise, solution, way, 1));
    }
}

static void rounding_to_whole_pixels_is_right_at_any_width(void **state) {
    for (int width = 140; width < 170; width++) {
        char input[sizeof "-2147483648\n14\n"];
        snprintf(input, sizeof input, "%d\n14\n", width);
        pz_text output = {0};
        solution(input, WHOLE_PIXELS, &output);
        assert_judged(exercise, input, output.data, "is right");
        pz_text_free(&output);
    }
}

/* Draws a board of 8 squares of 10 pixels in that way, and then more lines. */
static void assert_told(int way, const char *more, const char *words) {
    char input[] = "80\n8\n";
    pz_text output = {0};
    solution(input, way, &output);
    pz_text_add(&output, more);
    assert_judged(exercise, input, output.data, words);
    pz_text_free(&output);
}

static void a_message_names_the_square_or_the_piece(void **state) {
    assert_told(BLACK_CORNER, "", "row 0, column 0 (counting from 0) should be red");
    assert_told(NO_MISTAKE, "rect 35 20 1 9 blue", "the pixel at (35, 21) is of another colour");
    assert_told(NO_MISTAKE, "rect 0 0 80 80 red",
                "row 0, column 1 (counting from 0) should be black");
    assert_told(TWO_ROWS, "", "the yellow piece in row 2, column 1 (counting from 0) is missing");
    assert_told(PIECES_ON_RED, "", "row 0, column 0, but pieces stand only on black squares");
    assert_told(NO_MISTAKE, "circle 5 35 2 green", "row 3, column 0, but pieces stand only in the");
    assert_told(SIDES_SWAPPED, "", "row 0, column 1 should be yellow, but is green");
    assert_told(DIAMETER_FOR_RADIUS, "", "sticks out of the square in row 0, column 1");
    assert_told(NO_MISTAKE, "circle 80 1e300 2 green", "is off the board");
    assert_judged(exercise, "80\n8\n", "", "is not painted");
}

static void a_line_that_is_no_shape_is_named(void **state) {
    assert_judged(exercise, "80\n8\n", "Width: rect 0 0 1 1 red", "line 1: expected a line that");
    assert_told(NO_MISTAKE, "rect 0 0 10 red", "a number for the height H, but got \"red\"");
    assert_told(NO_MISTAKE, "rect 50 0 -10 10 red", "the width W is -10");
    assert_told(NO_MISTAKE, "circle 15 5 nan yellow", "a number for the radius R");
    assert_told(NO_MISTAKE, "circle 15 5 2", "expected a colour");
    assert_told(NO_MISTAKE, "circle 15 5 2 2 yellow", "nothing after the colour");
}

static void a_bad_input_is_refused_by_its_line(void **state) {
    assert_input_refused(exercise, "400 8\n", "line 1: expected the end of the line");
    assert_input_refused(exercise, "400\n7\n", "line 2: size is 7, but must be even");
    assert_input_refused(exercise, "80\n10\n", "line 2: expected a size from 6 to 8");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_mistakes_lose_points),
        cmocka_unit_test(any_way_to_draw_the_picture_is_right),
        cmocka_unit_test(rounding_to_whole_pixels_is_right_at_any_width),
        cmocka_unit_test(a_message_names_the_square_or_the_piece),
        cmocka_unit_test(a_line_that_is_no_shape_is_named),
        cmocka_unit_test(a_bad_input_is_refused_by_its_line),
        cmocka_unit_test(a_mistake_costs_about_the_same_on_every_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
