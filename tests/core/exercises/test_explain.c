/* The messages of an assignment file, its prompts, and invisible characters. */
#include "core/exercises/spelling.h"
#include "tests/core/exercises/feedback.h"

static const char stack_input[] = "4\npush 1 2\n\npeek\npop\nis-empty\n";

static const char *message_of(const pz_exercise *exercise, const char *input, const char *output) {
    pz_attempt attempt = {pz_span_of(input), pz_span_of(output)};
    pz_judgement judgement = explained(exercise, attempt);
    assert_int_equal(judgement.verdict, judged(exercise, attempt.input, attempt.output).verdict);
    return formatted("%s", judgement.message);
}

static void assert_stack_told(const char *output, const char *words) {
    assert_contains(message_of(&pz_stack_exercise, stack_input, output), words);
}

static void a_message_names_the_command_behind_the_line(void **state) {
    assert_stack_told("2 1\n", "\"peek\" on line 4 of the input");
    assert_stack_told("1 2\n\n\n1 2\nfalse\n", "\"is-empty\" on line 6 of the input");
    assert_stack_told("1 2\n", "\"pop\" on line 5 of the input");
    assert_contains(message_of(&pz_bst_exercise, "2\ninsert 5\nfind 5\n", "inserted\nmissing\n"),
                    "\"find 5\" on line 3 of the input");
    assert_contains(message_of(&pz_quadtree_exercise,
                               "2 2 3\n0 0\n1 1\nnearest 0 0\nbox 0 0 1 1\nnearest 1 1\n",
                               "leaf 1 0 0 1 1\nleaf 1 1 1 1 1\n1\n1 1\n2\n"),
                    "\"box 0 0 1 1\" on line 5 of the input");
}

static void a_message_names_the_cell_of_a_board(void **state) {
    assert_contains(message_of(&pz_mines_reveal_exercise, "2 3\nEEM\nEEE\n0 0\n", "B1M\nBEE\n"),
                    "Row 1, column 1 (from 0) should be 1, not E, after the click at \"0 0\"");
    const char *game = "1 3\n..*\n2\nflag 0 1\nclick 0 0\n";
    assert_contains(message_of(&pz_mines_game_exercise, game, "B1E\nplaying\n"),
                    "should be F, not 1; its last move is \"flag 0 1\" on line 4");
    assert_contains(message_of(&pz_mines_game_exercise, game, "BFE\nwon\n"), "is the outcome");
    assert_contains(message_of(&pz_mines_game_exercise, game, "B F ?\n"), "one character for each");
    assert_contains(message_of(&pz_checkerboard_exercise, "2 16\n", "square 0 0 8 light\nx\n"),
                    "the square in row 0, column 1");
}

static void a_slip_of_form_is_called_that(void **state) {
    assert_stack_told("", "the program printed nothing");
    assert_stack_told("1 2\n1 2\nTrue\n", "Capital and small letters");
    assert_stack_told("1.0 2.0\n", "plain whole numbers");
    assert_stack_told("12\n", "Only the spaces differ");
    assert_stack_told("1 2\n1 2\ntrue\nbye\n", "Print nothing after the answer");
}

static void an_invisible_character_is_spelled_out(void **state) {
    assert_stack_told("1\u00A02\n1 2\ntrue\n", "\"1<no-break space>2\"");
    assert_contains(message_of(&pz_maze_bfs_exercise, "1 1\n0 0\n0 0\n-\n", "visited\u00A01\n"),
                    "visited<no-break space>1");
    assert_stack_told(formatted("%0900d\u200B%0900d", 1, 2), "01<zero-width space>00");

    pz_text out = {0};
    // NOLINTNEXTLINE(misc-misleading-bidirectional): it is the character under test
    pz_spell_out(&out, BYTES("\u00E9\t\r\n\r\0\x1B\xFF\u202E"));
    assert_string_equal(out.data, "\u00E9\t\n<carriage return><NUL><escape><byte 0xFF><U+202E>");
    pz_text_free(&out);
}

static void prompts_are_forgiven_or_pointed_at(void **state) {
    static const char *const prompts[] = {
        "Enter N: ",
        "What is N?\n",
        "Size (1 to 5)? ",
        "Enter N:",
        "Width: N: ",
        "How many?\n",
        "N? ",
        "N = ",
        "> ",
        "Enter N ",
        "Enter the width\nEnter N\n",
        "Welcome to my program!\nSize (1 to 5): ",
    };
    for (size_t i = 0; pz_exercise_at(i); i++) {
        const pz_exercise *exercise = pz_exercise_at(i);
        if (exercise->referee) {
            continue; /* A referee takes no prompts. */
        }
        pz_attempt attempt = {.input = pz_span_of(exercise->samples[0])};
        pz_text answer = {0};
        assert_int_equal(pz_exercise_solve(exercise, NULL, attempt.input, &answer, NULL), PZ_OK);
        for (size_t k = 0; k < PZ_COUNT(prompts); k++) {
            attempt.output = pz_span_of(formatted("%s%s", prompts[k], answer.data));
            attempt.ignores_prompts = true;
            assert_string_equal(explained(exercise, attempt).message, "the output is right");
            attempt.output.size -= answer.size / 2;
            assert_int_not_equal(explained(exercise, attempt).verdict, PZ_ACCEPTED);
            assert_contains(message_of(exercise, attempt.input.data, attempt.output.data),
                            "looks like a prompt");
        }
        pz_text_free(&answer);
    }
    assert_stack_told("Enter N: 1 2\n1 2\ntrue\n", "line 1 starts with \"Enter N:\"");
}

static void a_prompt_before_every_command_keeps_the_numbers_of_lines(void **state) {
    pz_attempt attempt = {pz_span_of(stack_input), pz_span_of("Count?\n> > 1 2\n> 1 2\n> true\n> "),
                          .ignores_prompts = true};
    assert_int_equal(explained(&pz_stack_exercise, attempt).verdict, PZ_ACCEPTED);
    attempt.output = pz_span_of("Count?\n> > 1 2\n> 1 2\n> false\n> ");
    assert_contains(explained(&pz_stack_exercise, attempt).message,
                    "line 4: expected \"true\", but got \"false\"");
}

static void running_out_of_memory_is_no_verdict(void **state) {
    pz_attempt attempt = {pz_span_of(stack_input), pz_span_of("N: 2 1\n"), true};
    pz_status status = PZ_NO_MEMORY;
    for (size_t call = 1; status != PZ_OK; call++) {
        test_memory memory = test_memory_failing_at(call);
        pz_judgement judgement;
        status =
            pz_exercise_explain(&pz_stack_exercise, &memory.allocator, attempt, &judgement, NULL);
        assert_int_equal(status, memory.calls < call ? PZ_OK : PZ_NO_MEMORY);
        assert_int_equal(memory.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_names_the_command_behind_the_line),
        cmocka_unit_test(a_message_names_the_cell_of_a_board),
        cmocka_unit_test(a_slip_of_form_is_called_that),
        cmocka_unit_test(an_invisible_character_is_spelled_out),
        cmocka_unit_test(prompts_are_forgiven_or_pointed_at),
        cmocka_unit_test(a_prompt_before_every_command_keeps_the_numbers_of_lines),
        cmocka_unit_test(running_out_of_memory_is_no_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
