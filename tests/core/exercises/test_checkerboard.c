/* The exercise `checkerboard`, against a solution written from its statement's formulas. */
#include "tests/core/exercises/feedback.h"
#include "tests/core/exercises/try_solution.h"

enum {
    PIECES_ON_LIGHT = 1,
    COLOURS_IGNORE_ROW,
    ALWAYS_THREE_ROWS,
    ROUNDS_SIDE,
    ROUNDS_CENTRE_UP,
    MISTAKES,
};

static void solution(char *input, int mistake, pz_text *output) {
    long size = take_number(&input);
    long side = (take_number(&input) + (mistake == ROUNDS_SIDE ? size / 2 : 0)) / size;
    long rows = size >= 6 || mistake == ALWAYS_THREE_ROWS ? 3 : size / 2;
    long half = (side + (mistake == ROUNDS_CENTRE_UP)) / 2;
    for (long i = 0; i < size * size; i++) {
        long parity = mistake == COLOURS_IGNORE_ROW ? i : i + i / size;
        pz_text_printf(output, "square %ld %ld %ld %s\n", i % size * side, i / size * side, side,
                       parity % 2 ? "dark" : "light");
    }
    for (long i = 0; i < size * size; i++) {
        long row = i / size;
        if ((i + row) % 2 == (mistake != PIECES_ON_LIGHT) && (row < rows || row >= size - rows)) {
            pz_text_printf(output, "piece %ld %ld %ld %s\n", i % size * side + half,
                           row * side + half, side * 2 / 5, row < rows ? "red" : "black");
        }
    }
}

static void only_mistakes_lose_points(void **state) {
    assert_only_mistakes_lose(&pz_checkerboard_exercise, solution, MISTAKES);
}

static void a_mistake_costs_about_the_same_on_every_seed(void **state) {
    assert_scores_are_steady(&pz_checkerboard_exercise, solution, MISTAKES);
}

static void every_division_rounds_down(void **state) {
    assert_solution(&pz_checkerboard_exercise, "2 15",
                    "square 0 0 7 light\nsquare 7 0 7 dark\nsquare 0 7 7 dark\n"
                    "square 7 7 7 light\npiece 10 3 2 red\npiece 3 10 2 black\n");
}

static void a_bad_input_is_refused_by_its_line(void **state) {
    const pz_exercise *board = &pz_checkerboard_exercise;
    assert_input_refused(board, "7 512", "line 1: size is 7, but must be even");
    assert_input_refused(board, "0 512", "a size from 2 to 100");
    assert_input_refused(board, "8 23", "a width from 24 to 16384");
    assert_input_refused(board, "8 512 3", "expected the end of the line");
}

static void each_mistake_gets_a_short_example(void **state) {
    assert_examples_are_short(&pz_checkerboard_exercise, solution, MISTAKES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_mistakes_lose_points),
        cmocka_unit_test(every_division_rounds_down),
        cmocka_unit_test(a_bad_input_is_refused_by_its_line),
        cmocka_unit_test(each_mistake_gets_a_short_example),
        cmocka_unit_test(a_mistake_costs_about_the_same_on_every_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
