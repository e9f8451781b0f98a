/* The exercise `mines-reveal`. */
#include "tests/core/exercises/feedback.h"
#include "tests/core/exercises/try_solution.h"

static const pz_exercise *const exercise = &pz_mines_reveal_exercise;

enum { FOUR_DIRECTIONS = 1, WRAPS, PAST_NUMBERS, X_IS_NO_MINE, THROUGH_OPEN, NO_X, MISTAKES };

typedef struct {
    int rows, cols, mistake;
    char *cells; /* with their line ends */
} board;

/* Steps run from 0 to 8, and the even ones are diagonal or stay. */
static char *neighbour(const board *field, const char *cell, int step) {
    int index = (int)(cell - field->cells);
    int row = index / (field->cols + 1) + step / 3 - 1;
    int col = index % (field->cols + 1) + step % 3 - 1;
    if (field->mistake == WRAPS) { /* as a negative index does in Python */
        row += row < 0 ? field->rows : 0;
        col += col < 0 ? field->cols : 0;
    }
    bool inside = row >= 0 && row < field->rows && col >= 0 && col < field->cols;
    return inside ? &field->cells[row * (field->cols + 1) + col] : NULL;
}

/* Whether the ripple goes on from the cell. */
static bool open_cell(const board *field, char *cell) {
    if (!cell || !(*cell == 'E' || (*cell == 'b' && field->mistake == THROUGH_OPEN))) {
        return false;
    }
    int mines = 0;
    for (int step = 0; step < 9; step++) {
        const char *near = neighbour(field, cell, step);
        mines += near && (*near == 'M' || (*near == 'X' && field->mistake != X_IS_NO_MINE));
    }
    *cell = "B12345678"[mines];
    return mines == 0 || field->mistake == PAST_NUMBERS;
}

static void replace(char *text, char from, char to) {
    for (; *text; text++) {
        *text = (char)(*text == from ? to : *text);
    }
}

static void solve(char *input, int mistake, pz_text *output) {
    static char *stack[500 * 500];
    board field = {.mistake = mistake};
    field.rows = take_int(&input);
    field.cols = take_int(&input);
    size_t size = (size_t)field.rows * (size_t)(field.cols + 1);
    pz_text_add_span(output, (pz_span){input + 1, size});
    input += size;
    field.cells = output->data;
    replace(field.cells, 'B', 'b'); /* open before the click */
    int row = take_int(&input);
    stack[0] = &field.cells[row * (field.cols + 1) + take_int(&input)];
    if (*stack[0] == 'M' && mistake != NO_X) {
        *stack[0] = 'X';
    }
    for (size_t count = open_cell(&field, stack[0]); count > 0;) {
        const char *cell = stack[--count];
        for (int step = 0; step < 9; step++) {
            char *near = neighbour(&field, cell, step);
            if ((step % 2 || mistake != FOUR_DIRECTIONS) && open_cell(&field, near)) {
                stack[count++] = near;
            }
        }
    }
    replace(field.cells, 'b', 'B');
}

static void only_mistakes_lose_points(void **state) {
    assert_only_mistakes_lose(exercise, solve, MISTAKES);
}

static void a_mistake_costs_about_the_same_on_every_seed(void **state) {
    assert_scores_are_steady(exercise, solve, MISTAKES);
}

static void a_message_names_the_row_that_differs(void **state) {
    const char *input = "4 5\r\nEEEEE\r\nEEMEE\r\nEEEEE\r\nEEEEE\r\n\r\n3 0";
    assert_judged(exercise, input, "B1E1B\nB1M1B\nB111B\nBBBBB\n", "is right");
    assert_judged(exercise, input, "B1E1B\nB1X1B\n",
                  "line 2: expected \"B1M1B\", but got \"B1X1B\"");
}

static void a_bad_input_is_refused_by_its_line(void **state) {
    assert_input_refused(exercise, "501 1\n", "line 1: expected a number of rows from 1 to 500");
    assert_input_refused(exercise, "2 2\nEE\nE\n0 0\n", "line 3: expected a row of 2 cells");
    assert_input_refused(exercise, "1 2\nE9\n0 0\n", "in column 1, but got \"9\"");
    assert_input_refused(exercise, "1 2\nEE\n", "line 3: expected the click");
    assert_input_refused(exercise, "1 2\nEE\n0 2\n", "line 3: expected a column from 0 to 1");
    assert_input_refused(exercise, "1 2\nEE\n0 0\n0 1\n", "line 4: expected nothing more");
}

static void each_mistake_gets_a_short_example(void **state) {
    assert_examples_are_short(exercise, solve, MISTAKES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_mistakes_lose_points),
        cmocka_unit_test(a_message_names_the_row_that_differs),
        cmocka_unit_test(a_bad_input_is_refused_by_its_line),
        cmocka_unit_test(each_mistake_gets_a_short_example),
        cmocka_unit_test(a_mistake_costs_about_the_same_on_every_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
