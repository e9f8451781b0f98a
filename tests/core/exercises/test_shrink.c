/* What shrinking promises for every exercise. Each exercise's own test shrinks its mistakes. */
#include "tests/core/exercises/feedback.h"

typedef struct {
    const pz_exercise *exercise;
    pz_rng rng;
    uint32_t odds; /* one trial in so many fails alike; 0 for none */
    size_t trials, most;
    pz_text last; /* that failed alike */
} coin;

static pz_trial_result toss(void *context, pz_span input) {
    coin *run = context;
    judged(run->exercise, input, pz_span_of("")); /* asserts that it is valid */
    assert_true(run->trials <= run->most);
    if (run->trials++ == run->most) {
        return PZ_TRIAL_STOP;
    }
    if (!run->odds || pz_rng_below(&run->rng, run->odds)) {
        return PZ_TRIAL_DIFFERS;
    }
    pz_text_clear(&run->last);
    pz_text_add_span(&run->last, input);
    return PZ_TRIAL_FAILS_ALIKE;
}

/* Whatever happens, the input ends as the last that failed. */
static pz_status shrink(coin *run, size_t index, pz_allocator *scratch) {
    pz_text input = case_input(run->exercise, index, 1);
    pz_text_add(&run->last, input.data);
    pz_status status = pz_exercise_shrink(run->exercise, scratch, &input, toss, run);
    assert_string_equal(input.data, run->last.data);
    pz_text_free(&input);
    pz_text_free(&run->last);
    return status;
}

static void every_exercise_offers_only_valid_inputs_and_stops_when_told(void **state) {
    for (size_t i = 0; pz_exercise_at(i); i++) {
        size_t trials = 0;
        for (uint32_t index = 0; index < 8; index++) {
            coin run = {pz_exercise_at(i), pz_rng_from_number(index), index, .most = 30};
            assert_int_equal(shrink(&run, index, NULL), PZ_OK);
            trials += run.trials;
        }
        assert_int_equal(trials > 0, !pz_exercise_at(i)->referee); /* A game is not shrunk. */
    }
}

static void the_trials_are_bounded(void **state) {
    enum { FIVE_HUNDRED_COMMANDS = 7 };
    coin run = {&pz_bst_exercise, .most = SIZE_MAX};
    assert_int_equal(shrink(&run, FIVE_HUNDRED_COMMANDS, NULL), PZ_OK);
    assert_int_equal(run.trials, PZ_MAX_TRIALS);
}

static void running_out_of_memory_leaves_a_failing_input(void **state) {
    for (size_t i = 0; pz_exercise_at(i); i++) {
        for (size_t call = 1; call < 60; call++) {
            test_memory memory = test_memory_failing_at(call);
            coin run = {pz_exercise_at(i), pz_rng_from_number(i), 2, .most = 5};
            pz_status status = shrink(&run, 1, &memory.allocator);
            assert_int_equal(status, memory.calls < call ? PZ_OK : PZ_NO_MEMORY);
            assert_int_equal(memory.live, 0);
        }
    }
}

static pz_trial_result fail_on_a_mine_beside_a_digit(void *context, pz_span input) {
    bool fails = strstr(input.data, "M1") || strstr(input.data, "M2");
    return fails ? PZ_TRIAL_FAILS_ALIKE : PZ_TRIAL_DIFFERS;
}

static void a_cut_board_has_true_digits(void **state) {
    pz_text input = {0};
    pz_text_add(&input, "1 3\r\n\r\nM2M\r\n0 0");
    pz_exercise_shrink(&pz_mines_reveal_exercise, NULL, &input, fail_on_a_mine_beside_a_digit,
                       NULL);
    assert_string_equal(input.data, "1 2\nM1\n0 0\n");
    pz_text_free(&input);
}

enum {
    BLACK_TOP_LEFT = 1,
    ROUNDS_SIDE_DOWN,
    ALWAYS_EIGHT,
    PIECES_ON_RED,
    PIECES_AT_CORNERS,
    TWO_ROWS,
    COLOURS_SWAPPED,
    DRAWING_MISTAKES,
};

static void draw(char *input, int mistake, pz_text *output) {
    int width = take_int(&input);
    int size = mistake == ALWAYS_EIGHT ? 8 : take_int(&input);
    double side = (double)(mistake == ROUNDS_SIDE_DOWN ? width - width % size : width) / size;
    double inset = mistake == PIECES_AT_CORNERS ? 0 : side / 2;
    int rows = mistake == TWO_ROWS ? 2 : 3;
    for (int square = 0; square < size * size; square++) {
        int row = square / size;
        int col = square % size;
        bool is_odd = (row + col) % 2;
        pz_text_printf(output, "rect %g %g %g %g %s\n", col * side, row * side, side, side,
                       is_odd != (mistake == BLACK_TOP_LEFT) ? "black" : "red");
        if (is_odd != (mistake == PIECES_ON_RED) && (row < rows || row >= size - rows)) {
            pz_text_printf(output, "circle %g %g %g %s\n", col * side + inset, row * side + inset,
                           side / 3,
                           (row < rows) != (mistake == COLOURS_SWAPPED) ? "yellow" : "green");
        }
    }
}

static pz_text shrunk_drawing(int mistake, const char *first) {
    shrinking run = {&pz_checkerboard_drawing_exercise, draw, mistake, PZ_WRONG_ANSWER, 20};
    pz_text input = {0};
    pz_text_add(&input, first);
    assert_int_equal(pz_exercise_shrink(run.exercise, NULL, &input, try_solution, &run), PZ_OK);
    return input;
}

static void a_drawing_shrinks_to_the_smallest_board(void **state) {
    assert_examples_are_short(&pz_checkerboard_drawing_exercise, draw, DRAWING_MISTAKES);
    pz_text whole = shrunk_drawing(TWO_ROWS, "960\n32\n");
    pz_text fractional = shrunk_drawing(ROUNDS_SIDE_DOWN, "793\n26\n");
    assert_string_equal(whole.data, "60\n6\n");
    assert_string_equal(fractional.data, "63\n6\n");
    pz_text_free(&whole);
    pz_text_free(&fractional);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_exercise_offers_only_valid_inputs_and_stops_when_told),
        cmocka_unit_test(the_trials_are_bounded),
        cmocka_unit_test(running_out_of_memory_leaves_a_failing_input),
        cmocka_unit_test(a_cut_board_has_true_digits),
        cmocka_unit_test(a_drawing_shrinks_to_the_smallest_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
