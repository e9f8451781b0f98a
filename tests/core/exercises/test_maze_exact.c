/* On tiny mazes, the outputs that a maze checker accepts are exactly the right ones. Both sets are
 * listed by brute force. */
#include "tests/core/exercises/maze_student.h"

enum { MAX_TINY_CELLS = 9, MAX_ANSWERS = 4096 };

static student me;
static bool is_depth_first;
static pz_text input, output;

static const char *answers[MAX_ANSWERS];
static size_t answer_count, accepted_count;

/* An odometer over every series of choices that a search can make. */
static struct {
    int chosen[MAX_TINY_CELLS], options[MAX_TINY_CELLS];
    int used;
} tape;

static int choose_from_tape(int options) {
    tape.options[tape.used] = options;
    return tape.chosen[tape.used++];
}

static bool advance_tape(void) {
    while (tape.used > 0) {
        int last = --tape.used;
        if (++tape.chosen[last] < tape.options[last]) {
            tape.used = 0;
            return true;
        }
        tape.chosen[last] = 0;
    }
    return false;
}

static bool is_listed(const char *answer) {
    for (size_t i = 0; i < answer_count; i++) {
        if (strcmp(answers[i], answer) == 0) {
            return true;
        }
    }
    return false;
}

static void list_answer(void) {
    print_answer(&me, &output);
    if (!is_listed(output.data)) {
        assert_true(answer_count < MAX_ANSWERS);
        answers[answer_count++] = formatted("%s", output.data);
    }
}

/* Lists every walk to the goal that is as long as the path found. */
static void list_walks(int length) { /* NOLINT(misc-no-recursion): at most nine deep */
    int last = me.path[length - 1];
    if (length == me.path_count && last == me.goal) {
        list_answer();
    }
    for (int i = 0; length < me.path_count && i < me.degree[last]; i++) {
        me.path[length] = me.neighbours[last][i];
        list_walks(length + 1);
    }
}

static void list_right_answers(void) {
    me.choose = choose_from_tape;
    do {
        search_maze(&me, is_depth_first, NO_MISTAKE);
        if (is_depth_first || me.path_count == 0) {
            list_answer();
        } else {
            list_walks(1);
        }
    } while (advance_tape());
}

static pz_verdict verdict(void) {
    const pz_exercise *exercise = maze_exercise(is_depth_first);
    return judged(exercise, pz_text_span(&input), pz_text_span(&output)).verdict;
}

/* An output cut short is malformed only if nothing before the cut is wrong. */
static bool may_go_on(void) {
    return verdict() == PZ_MALFORMED_OUTPUT;
}

static void print_visits(int promised) {
    pz_text_clear(&output);
    pz_text_printf(&output, "visited %d\n", promised);
    print_cells(&me, me.visits, me.visit_count, &output);
}

static void try_paths(int longest) { /* NOLINT(misc-no-recursion): at most a dozen deep */
    print_answer(&me, &output);
    if (verdict() == PZ_ACCEPTED) {
        assert_true(is_listed(output.data));
        accepted_count++;
    }
    print_visits(me.visit_count);
    pz_text_printf(&output, "path %d\n", me.path_count + 1);
    print_cells(&me, me.path, me.path_count, &output);
    if (me.path_count == longest || !may_go_on()) {
        return;
    }
    for (int cell = 0; cell < me.width * me.height; cell++) {
        me.path[me.path_count++] = cell;
        try_paths(longest);
        me.path_count--;
    }
}

static void try_visits(int longest_path) { /* NOLINT(misc-no-recursion): at most ten deep */
    assert_in_range(me.visit_count, 0, MAX_TINY_CELLS + 1);
    try_paths(longest_path);
    print_visits(me.visit_count + 1);
    if (!may_go_on()) {
        return;
    }
    for (int cell = 0; cell < me.width * me.height; cell++) {
        me.visits[me.visit_count++] = cell;
        try_visits(longest_path);
        me.visit_count--;
    }
}

/* `passages` has a bit for each inner wall: those between columns, then those between rows. */
static void write_input(int width, int height, uint32_t passages, int start, int goal) {
    pz_text_clear(&input);
    pz_text_printf(&input, "%d %d\n%d %d\n%d %d\n", width, height, start % width, start / width,
                   goal % width, goal / width);
    uint32_t downward = passages >> ((width - 1) * height);
    for (int cell = 0; cell < width * height; cell++) {
        int x = cell % width;
        int y = cell / width;
        size_t before = input.size;
        pz_text_repeat(&input, 'N', y > 0 && (downward >> (cell - width) & 1));
        pz_text_repeat(&input, 'S', y + 1 < height && (downward >> cell & 1));
        pz_text_repeat(&input, 'E', x + 1 < width && (passages >> (cell - y) & 1));
        pz_text_repeat(&input, 'W', x > 0 && (passages >> (cell - y - 1) & 1));
        pz_text_repeat(&input, '-', input.size == before);
        pz_text_add_char(&input, x + 1 < width ? ' ' : '\n');
    }
}

static void compare_sets(int width, int height, uint32_t passages, int start, int goal) {
    write_input(width, height, passages, start, goal);
    read_maze(&me, input.data);
    for (int search = 0; search < 2; search++) {
        is_depth_first = search;
        answer_count = accepted_count = 0;
        list_right_answers();
        /* Room for one detour, or for any depth-first path and a cell more. */
        int longest_path = is_depth_first ? width * height + 1 : me.path_count + 2;
        me.visit_count = me.path_count = 0;
        try_visits(longest_path);
        assert_int_equal(accepted_count, answer_count);
        forget_strings();
    }
    pz_text_free(&input);
    pz_text_free(&output);
}

static void only_right_answers_pass_in_every_maze_of_six_cells(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    for (uint32_t passages = 0; passages < 1U << 7; passages++) {
        int start = (int)pz_rng_below(&rng, 6);
        compare_sets(3, 2, passages, start, (int)pz_rng_below(&rng, 6));
    }
}

static void only_right_answers_pass_in_mazes_of_nine_cells(void **state) {
    enum { ALL_OPEN = (1 << 12) - 1 };
    compare_sets(3, 3, ALL_OPEN, 0, 8);
    pz_rng rng = pz_rng_from_number(2);
    for (int i = 0; i < 9; i++) {
        uint32_t passages = pz_rng_below(&rng, ALL_OPEN + 1);
        passages |= pz_rng_below(&rng, ALL_OPEN + 1); /* mostly open, for the sake of loops */
        compare_sets(3, 3, passages, i, (int)pz_rng_below(&rng, 9));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_right_answers_pass_in_every_maze_of_six_cells),
        cmocka_unit_test(only_right_answers_pass_in_mazes_of_nine_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
