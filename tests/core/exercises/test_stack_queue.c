/* The exercises `stack` and `queue`, against a solution with one long array. */
#include "tests/core/exercises/feedback.h"
#include "tests/core/exercises/try_solution.h"

enum {
    WRONG_END = 1,
    PEEK_REMOVES,
    SILENT_WHEN_EMPTY,
    ZERO_MEANS_EMPTY,
    FIXED_CAPACITY,
    MISTAKES,
};

typedef struct {
    long cells[10000][2];
    size_t first, end;
} naive_list;

static void print_next(naive_list *list, bool from_front, bool removes, int mistake,
                       pz_text *output) {
    if (list->first == list->end) {
        pz_text_add(output, mistake == SILENT_WHEN_EMPTY ? "" : "empty\n");
        return;
    }
    const long *cell = list->cells[from_front ? list->first : list->end - 1];
    if (mistake == ZERO_MEANS_EMPTY && cell[0] + cell[1] == 0) {
        pz_text_add(output, "empty\n");
    } else {
        pz_text_printf(output, "%ld %ld\n", cell[0], cell[1]);
    }
    list->first += removes && from_front;
    list->end -= removes && !from_front;
}

static void solution(bool is_queue, char *input, int mistake, pz_text *output) {
    naive_list list = {0};
    for (long count = take_number(&input); count > 0; count--) {
        const char *word = take_word(&input);
        if (*input == ' ') {
            assert_true(list.end < PZ_COUNT(list.cells));
            list.cells[list.end][0] = take_number(&input);
            list.cells[list.end][1] = take_number(&input);
            list.end += mistake != FIXED_CAPACITY || list.end - list.first < 4096;
        } else if (word[0] == 'i') {
            pz_text_add(output, list.first == list.end ? "true\n" : "false\n");
        } else {
            bool removes = strncmp(word, "peek", 4) != 0 || mistake == PEEK_REMOVES;
            print_next(&list, is_queue != (mistake == WRONG_END), removes, mistake, output);
        }
    }
}

static void stack_solution(char *input, int mistake, pz_text *output) {
    solution(false, input, mistake, output);
}

static void queue_solution(char *input, int mistake, pz_text *output) {
    solution(true, input, mistake, output);
}

static void only_mistaken_stacks_lose_points(void **state) {
    assert_only_mistakes_lose(&pz_stack_exercise, stack_solution, MISTAKES);
}

static void only_mistaken_queues_lose_points(void **state) {
    assert_only_mistakes_lose(&pz_queue_exercise, queue_solution, MISTAKES);
}

static void a_mistake_costs_about_the_same_on_every_seed(void **state) {
    assert_scores_are_steady(&pz_stack_exercise, stack_solution, MISTAKES);
    assert_scores_are_steady(&pz_queue_exercise, queue_solution, MISTAKES);
}

/* So a queue of 10000 or 100000 fixed slots cannot pass. */
static void the_scale_case_holds_300000_pairs_at_once(void **state) {
    const pz_case *huge = pz_queue_exercise.scale_cases;
    pz_rng rng = pz_rng_from_number(1);
    pz_text input = {0};
    huge->generate(NULL, &rng, huge->size, &input);
    long held = 0;
    long most = 0;
    for (pz_span rest = pz_text_span(&input); rest.size;) {
        char initial = *pz_span_cut(&rest, '\n').data;
        held += (initial == 'e') - (initial == 'd');
        most = held > most ? held : most;
    }
    assert_int_equal(most, 300000);
    assert_int_equal(held, 0);
    pz_text_free(&input);
}

static void the_largest_coordinates_come_back_whole(void **state) {
    assert_solution(&pz_stack_exercise, "5\npush 9999 0\npush 0 9999\npop\npop\npop",
                    "0 9999\n9999 0\nempty\n");
}

static void a_bad_input_is_refused_by_its_line(void **state) {
    assert_input_refused(&pz_queue_exercise, "1\npush 1 2",
                         "line 2: expected enqueue, dequeue, peek or is-empty, but got \"push\"");
    assert_input_refused(&pz_stack_exercise, "1\npush 1", "line 2: expected a column");
    assert_input_refused(&pz_stack_exercise, "1\npush -1 0", "a row from 0 to 9999");
    assert_input_refused(&pz_stack_exercise, "100001", "from 1 to 100000");
    assert_input_refused(&pz_stack_exercise, "2\npop", "line 3: expected a command");
    assert_input_refused(&pz_stack_exercise, "1\npop\npop", "line 3: expected nothing more");
}

static void each_mistake_gets_a_short_example(void **state) {
    assert_examples_are_short(&pz_stack_exercise, stack_solution, FIXED_CAPACITY);
    assert_examples_are_short(&pz_queue_exercise, queue_solution, FIXED_CAPACITY);
}

static void a_bug_that_needs_many_pairs_keeps_them(void **state) {
    enum { DEEP_CASE = 8, ITS_LINES = 8402, LEAST_THAT_OVERFLOW = 4099 };
    shrinking run = {&pz_stack_exercise, stack_solution, FIXED_CAPACITY, PZ_WRONG_ANSWER, 20};
    assert_in_range(shrink_case(run, DEEP_CASE, true), LEAST_THAT_OVERFLOW, ITS_LINES - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_mistaken_stacks_lose_points),
        cmocka_unit_test(only_mistaken_queues_lose_points),
        cmocka_unit_test(the_scale_case_holds_300000_pairs_at_once),
        cmocka_unit_test(the_largest_coordinates_come_back_whole),
        cmocka_unit_test(a_bad_input_is_refused_by_its_line),
        cmocka_unit_test(each_mistake_gets_a_short_example),
        cmocka_unit_test(a_bug_that_needs_many_pairs_keeps_them),
        cmocka_unit_test(a_mistake_costs_about_the_same_on_every_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
