/* The maze exercises: their cases, their messages and bad inputs. */
#include "tests/core/exercises/feedback.h"
#include "tests/core/exercises/maze_student.h"

static student me;
static pz_rng whim;

static int choose_first(int options) {
    (void)options;
    return 0;
}

static int choose_any(int options) {
    return (int)pz_rng_below(&whim, (uint32_t)options);
}

static void solve(bool is_depth_first, char *input, int mistake, pz_text *output) {
    assert_in_range(strlen(input), 1, 150 * 1024);
    read_maze(&me, input);
    search_maze(&me, is_depth_first, mistake);
    print_answer(&me, output);
}

static void solve_depth_first(char *input, int mistake, pz_text *output) {
    solve(true, input, mistake, output);
}

static void solve_breadth_first(char *input, int mistake, pz_text *output) {
    solve(false, input, mistake, output);
}

static void a_neighbour_order_may_change_from_cell_to_cell(void **state) {
    me.choose = choose_any;
    for (uint64_t seed = 0; seed < 5; seed++) {
        whim = pz_rng_from_number(seed);
        assert_true(passes_every_case(&pz_maze_dfs_exercise, solve_depth_first, NO_MISTAKE, seed));
        assert_true(
            passes_every_case(&pz_maze_bfs_exercise, solve_breadth_first, NO_MISTAKE, seed));
    }
}

static void only_mistakes_lose_points(void **state) {
    me.choose = choose_first;
    assert_only_mistakes_lose(&pz_maze_dfs_exercise, solve_depth_first, MISTAKES);
    assert_only_mistakes_lose(&pz_maze_bfs_exercise, solve_breadth_first, MISTAKES);
}

static void a_mistake_costs_about_the_same_on_every_seed(void **state) {
    me.choose = choose_first;
    assert_scores_are_steady(&pz_maze_dfs_exercise, solve_depth_first, MISTAKES);
    assert_scores_are_steady(&pz_maze_bfs_exercise, solve_breadth_first, MISTAKES);
}

static void the_model_answer_is_the_textbook_search(void **state) {
    me.choose = choose_first;
    for (int is_depth_first = 0; is_depth_first < 2; is_depth_first++) {
        const pz_exercise *exercise = maze_exercise(is_depth_first);
        for (size_t i = 0; exercise->cases[i].name; i++) {
            pz_text input = case_input(exercise, i, 1);
            pz_text mine = {0};
            solve(is_depth_first, input.data, NO_MISTAKE, &mine);
            assert_solution(exercise, input.data, mine.data);
            pz_text_free(&input);
            pz_text_free(&mine);
        }
    }
}

#define RING "2 2\n0 0\n1 1\nSE SW\nNE NW\n"
#define PARTED "3 1\n0 0\n2 0\nE W -\n"
#define DEEP "visited 3\n0 0\n0 1\n1 1\n"
#define WIDE "visited 4\n0 0\n0 1\n1 0\n1 1\n"
#define PATH "path 3\n0 0\n0 1\n1 1\n"

static void a_message_names_the_first_fault(void **state) {
    static const struct {
        bool is_depth_first;
        pz_verdict verdict;
        const char *input, *output, *words;
    } rows[] = {
        {true, PZ_WRONG_ANSWER, RING, WIDE PATH,
         "line 4: visit 3 is (1, 0), but no depth-first search goes there now: expected a "
         "neighbour of (0, 1)"},
        {false, PZ_WRONG_ANSWER, RING, DEEP PATH,
         "line 4: visit 3 is (1, 1), but no breadth-first search goes there now: expected a "
         "neighbour of (0, 0)"},
        {true, PZ_WRONG_ANSWER, RING, "visited 0\npath 0\n", "at least a visit"},
        {true, PZ_WRONG_ANSWER, RING, "visited 1\n1 1\n", "begins at the start, (0, 0)"},
        {true, PZ_WRONG_ANSWER, RING, "visited 2\n0 0\n0 0\n", "visited already"},
        {true, PZ_WRONG_ANSWER, RING, "visited 4\n0 0\n0 1\n1 1\n1 0\n", "must stop"},
        {true, PZ_WRONG_ANSWER, RING, "visited 2\n0 0\n0 1\npath 0\n", "another, such as (1, 1)"},
        {true, PZ_WRONG_ANSWER, RING, DEEP "path 3\n0 0\n1 0\n1 1\n",
         "(1, 0), but expected (0, 1)"},
        {true, PZ_WRONG_ANSWER, RING, DEEP "path 2\n0 0\n0 1\n", "ends at (0, 1)"},
        {false, PZ_WRONG_ANSWER, RING, WIDE "path 2\n0 0\n1 1\n", "a neighbour of (0, 0)"},
        {false, PZ_WRONG_ANSWER, RING, WIDE "path 0\n", "0 cells, but a shortest one has 3"},
        {false, PZ_WRONG_ANSWER, PARTED, "visited 3\n0 0\n1 0\n2 0\n", "cannot be reached"},
        {false, PZ_WRONG_ANSWER, PARTED, "visited 2\n0 0\n1 0\npath 1\n0 0\n", "\"path 0\""},
        {true, PZ_MALFORMED_OUTPUT, RING, "", "line 1: expected \"visited\""},
        {true, PZ_MALFORMED_OUTPUT, RING, "visited 1\n0 2\n", "line 2: expected a y from 0 to 1"},
        {true, PZ_MALFORMED_OUTPUT, RING, DEEP PATH "done\n", "line 9: expected nothing more"},
        {true, PZ_ACCEPTED, RING, "visited 3 \r\n0  0\r\n0 1\r\n1 1\r\n\r\n" PATH, "right"},
    };
    for (size_t i = 0; i < PZ_COUNT(rows); i++) {
        pz_judgement judgement = judged(maze_exercise(rows[i].is_depth_first),
                                        pz_span_of(rows[i].input), pz_span_of(rows[i].output));
        assert_contains(judgement.message, rows[i].words);
        assert_int_equal(judgement.verdict, rows[i].verdict);
    }
}

static void the_goal_need_not_be_tried_first_but_must_be_visited(void **state) {
    const char *row = "3 1\n1 0\n2 0\nE EW W\n";
    for (int is_depth_first = 0; is_depth_first < 2; is_depth_first++) {
        const pz_exercise *exercise = maze_exercise(is_depth_first);
        assert_judged(exercise, row, "visited 3\n1 0\n0 0\n2 0\npath 2\n1 0\n2 0\n", "is right");
        assert_judged(exercise, row, "visited 1\n1 0\npath 2\n1 0\n2 0\n", "end before the goal");
    }
}

static void a_bad_input_is_an_error_and_no_verdict(void **state) {
    static const char *const rows[][2] = {
        {"", "line 1: expected the width"},
        {"201 1\n", "line 1: expected a width from 1 to 200"},
        {"2 1\n0 0\n2 0\nE W\n", "line 3: expected an x from 0 to 1"},
        {"2 1\n0 0\n1 0\nE\n", "line 4: expected a cell's open sides"},
        {"2 1\n0 0\n1 0\nEE W\n", "line 4: expected some of N, S, E and W"},
        {"2 1\n0 0\n1 0\nE X\n", "line 4: expected some of N, S, E and W"},
        {"2 1\n0 0\n1 0\nE -\n", "line 4: side W of cell (1, 0) must be open from both"},
        {"1 2\n0 0\n0 1\n-\nN\n", "line 5: side N of cell (0, 1) must be open from both"},
        {"2 1\n0 0\n1 0\nE EW\n", "line 4: side E of cell (1, 0) leads out"},
        {"1 2\n0 0\n0 1\nS\n", "line 5: expected a row of cells"},
        {RING "-\n", "line 6: expected nothing more"},
    };
    for (size_t i = 0; i < PZ_COUNT(rows); i++) {
        assert_input_refused(&pz_maze_bfs_exercise, rows[i][0], rows[i][1]);
    }
}

static void each_mistake_gets_a_short_example(void **state) {
    me.choose = choose_first;
    assert_examples_are_short(&pz_maze_dfs_exercise, solve_depth_first, MISTAKES);
    assert_examples_are_short(&pz_maze_bfs_exercise, solve_breadth_first, MISTAKES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_neighbour_order_may_change_from_cell_to_cell),
        cmocka_unit_test(only_mistakes_lose_points),
        cmocka_unit_test(the_model_answer_is_the_textbook_search),
        cmocka_unit_test(a_message_names_the_first_fault),
        cmocka_unit_test(the_goal_need_not_be_tried_first_but_must_be_visited),
        cmocka_unit_test(a_bad_input_is_an_error_and_no_verdict),
        cmocka_unit_test(each_mistake_gets_a_short_example),
        cmocka_unit_test(a_mistake_costs_about_the_same_on_every_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
