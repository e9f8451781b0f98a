/* What each report shows of a graded submission, and what it keeps to itself. */
#include <cjson/cJSON.h>
#include <math.h>
#include <string.h>

#include "api/grading/reports.h"
#include "tests/support/testing.h"

#define NAME_OF(name, media_type, write) name,
static const char *const formats[] = {REPORTS(NAME_OF)};

static assignment_part parts[4];
static const assignment task = {"a<b", .parts = parts, .is_file = true};
static grading graded;

/* Every case of these three parts is accepted. */
static int start(void **state) {
    parts[0] = (assignment_part){"stack", 1, .feedback = FEEDBACK_PRACTICE};
    parts[1] = (assignment_part){"queue", 1, "\"q\" <&> # TODO", .feedback = FEEDBACK_FULL};
    parts[2] = (assignment_part){"bst", 0.7, .is_bonus = true, .feedback = FEEDBACK_FULL};
    pz_status status = grading_init(&graded, NULL, &task, BYTES("seed"));
    for (size_t i = 0; i < graded.count; i++) {
        pz_judge(&graded.cases[i].judgement, PZ_ACCEPTED, "the output is right");
    }
    return status != PZ_OK;
}

static int finish(void **state) {
    grading_free(&graded);
    forget_strings();
    return 0;
}

static const char *report(const char *name) {
    pz_text out = {0};
    report_write_document(report_named(name), &graded, &out);
    assert_true(pz_span_is_text(pz_text_span(&out)));
    const char *copy = formatted("%s", out.data);
    pz_text_free(&out);
    return copy;
}

static failure_example *add_example(const char *expected, const char *output) {
    failure_example *example = &graded.parts->example;
    example->is_present = true;
    pz_judge(&graded.cases->judgement, PZ_WRONG_ANSWER, "SECRET");
    pz_judge(&example->judgement, PZ_WRONG_ANSWER, "line 2 is wrong");
    pz_text_add(&example->input, "2\npeek\npop\n");
    pz_text_add(&example->expected, expected);
    pz_text_add(&example->output, output);
    return example;
}

static void practice_hides_what_could_quote_a_secret_case(void **state) {
    const pz_verdict verdicts[] = {PZ_WRONG_ANSWER, PZ_MALFORMED_OUTPUT, PZ_MEMORY_LIMIT,
                                   PZ_CRASHED};
    for (size_t i = 0; i < PZ_COUNT(verdicts); i++) {
        pz_judge(&graded.parts[0].cases[i].judgement, verdicts[i], "SECRET");
    }
    pz_judge(&graded.parts[1].cases->judgement, PZ_CRASHED, "shown in full");
    for (size_t i = 0; i < PZ_COUNT(formats); i++) {
        assert_lacks(report(formats[i]), "SECRET");
        assert_contains(report(formats[i]), "shown in full");
    }
}

static void practice_still_says_that_an_output_was_not_posted(void **state) {
    grading_free(&graded);
    assert_int_equal(grading_init(&graded, NULL, &task, BYTES("seed")), PZ_OK);
    assert_contains(report("text"), "stack/one-pair: no output was given");
}

static void every_format_has_the_program_the_build_log_and_the_example(void **state) {
    pz_text_add_span(&add_example("EXPECTED", "PRINTED")->errors, BYTES("ERRORS\0\x1b\xFF"));
    pz_text_add(&graded.parts[1].program, "Built PROGRAM.");
    pz_text_add(&graded.parts[1].build_log, "a.c:1: LOG\nok 1\n");
    pz_judge(&graded.parts[1].cases->judgement, PZ_COMPILE_ERROR, "it does not compile");
    const char *texts[] = {"peek", "EXPECTED", "PRINTED", "ERRORS", "PROGRAM", "LOG", "is wrong"};
    for (size_t i = 0; i < PZ_COUNT(formats); i++) {
        for (size_t k = 0; k < PZ_COUNT(texts); k++) {
            assert_contains(report(formats[i]), texts[k]);
        }
        assert_lacks(report(formats[i]), "\x1b");
        assert_lacks(report(formats[i]), "\nok 1\n");
    }
}

static void an_example_points_at_the_line_that_differs(void **state) {
    pz_text_add(&add_example("1 2\n3 4\n", "1  2\r\n3\xC2\xA0"
                                           "4\r\n")
                     ->command,
                "./a stack");
    assert_contains(report("text"), "  Your program fails on this practice example.\n"
                                    "  wrong_answer: line 2 is wrong\n\n"
                                    "  Input:\n      2\n      peek\n      pop\n\n"
                                    "  Expected output:\n"
                                    "       1 | 1 2\n"
                                    "  >    2 | 3 4\n\n"
                                    "  Your output:\n"
                                    "       1 | 1  2\n"
                                    "  >    2 | 3<no-break space>4\n\n"
                                    "  To run it again:\n      ./a stack\n\n  Next: ");
}

static void long_texts_are_cut_around_the_difference(void **state) {
    failure_example *example = add_example("", "");
    for (int line = 1; line <= 1000; line++) {
        pz_text_printf(&example->errors, "error %d\n", line);
        for (int word = 1; word <= (line == 500 ? 900 : 1); word++) {
            pz_text_printf(&example->expected, "%d ", word);
            pz_text_printf(&example->output, "%d ", word == 700 ? -1 : word);
        }
        pz_text_add_char(&example->expected, '\n');
        pz_text_add_char(&example->output, '\n');
    }
    const char *text = report("text");
    assert_contains(text, "(487 earlier lines)\n     488 | 1 \n");
    assert_contains(text, "  >  500 | ...");
    assert_contains(text, "699 -1 701");
    assert_contains(text, "(489 more lines)");
    assert_contains(text, "The end of standard error:\n      error 981\n");
    assert_true(strlen(text) < 6000);
    assert_contains(report("json"), "\"stderr\":\"error 981\\n");
}

static void a_short_output_shows_where_it_ends(void **state) {
    add_example("1\n2\n", "1\n");
    assert_contains(report("text"), "       1 | 1\n  >   (it ends here)\n");
}

static void a_forgiven_prompt_is_not_the_difference(void **state) {
    parts[0].ignores_prompts = true;
    add_example("1\n2\n", "Enter N: 1\n3\n");
    assert_contains(report("text"), "without any prompts:\n       1 |  1\n  >    2 | 3\n");
}

static void a_failed_build_is_said_once(void **state) {
    for (size_t i = 0; i < graded.parts->count; i++) {
        pz_judge(&graded.cases[i].judgement, PZ_FORBIDDEN, "a.cpp holds <stack>");
    }
    assert_contains(report("text"),
                    "cases)\n  forbidden         every case: a.cpp holds <stack>\n\n");
}

static void names_stay_text(void **state) {
    assert_contains(report("autolab"), "{\"stack\":1,\"\\\"q\\\" <&> # TODO\":1,\"bst\":0.7}}\n");
    assert_contains(report("junit"), "<testsuites name=\"a&lt;b\"");
    assert_lacks(report("junit"), "<&>");
    assert_contains(report("tap"), "<&> \\# TODO/");
    assert_lacks(report("tap"), " # TODO");
}

static void a_bonus_adds_to_the_score_and_not_to_the_maximum(void **state) {
    assert_contains(report("text"), "bst (bonus): 0.7 / 0.7");
    assert_contains(report("text"), "Score: 2.7 / 2 (");
    assert_contains(report("json"), "{\"score\":2.7,\"max_score\":2,");
    assert_contains(report("prairielearn"), "\"score\":1,");
}

/* In ten-thousandths, which must be all the digits that are shown. */
static long long sum_of(const char *name, const char *list, const char *member) {
    cJSON *root = cJSON_Parse(report(name));
    long long sum = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(root, list)) {
        double points = cJSON_GetObjectItem(item, member)->valuedouble;
        assert_true(points == (double)llround(points * 10000) / 10000);
        sum += llround(points * 10000);
    }
    cJSON_Delete(root);
    return sum;
}

static void the_total_is_the_sum_that_is_shown(void **state) {
    for (size_t i = 0; i < graded.count; i += 3) {
        pz_judge(&graded.cases[i].judgement, PZ_WRONG_ANSWER, "wrong");
        long long sum = sum_of("json", "exercises", "score");
        assert_int_equal(sum_of("gradescope", "tests", "score"), sum);
        assert_int_equal(sum_of("prairielearn", "tests", "points"), sum);
        const char *total = formatted("%g", (double)sum / 10000);
        assert_contains(report("json"), formatted("{\"score\":%s,", total));
        assert_contains(report("gradescope"), formatted("{\"score\":%s,", total));
        assert_contains(report("autolab"), formatted("\nScore: %s / 2 ", total));
        assert_contains(report("tap"), formatted("\n# Score: %s / 2 ", total));
    }
    assert_int_equal(sum_of("gradescope", "tests", "max_score"), 20000);
}

#define report_test(test) cmocka_unit_test_setup_teardown(test, start, finish)

int main(void) {
    const struct CMUnitTest tests[] = {
        report_test(practice_hides_what_could_quote_a_secret_case),
        report_test(practice_still_says_that_an_output_was_not_posted),
        report_test(every_format_has_the_program_the_build_log_and_the_example),
        report_test(an_example_points_at_the_line_that_differs),
        report_test(long_texts_are_cut_around_the_difference),
        report_test(a_short_output_shows_where_it_ends),
        report_test(a_forgiven_prompt_is_not_the_difference),
        report_test(a_failed_build_is_said_once),
        report_test(names_stay_text),
        report_test(a_bonus_adds_to_the_score_and_not_to_the_maximum),
        report_test(the_total_is_the_sum_that_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
