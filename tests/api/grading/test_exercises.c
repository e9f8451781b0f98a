/* The rules that hold for every exercise, tried on the cases that assignments make. */
#include <sodium.h>
#include <string.h>

#include "api/grading/grading.h"
#include "tests/support/testing.h"

static pz_judgement judge(const pz_exercise *exercise, pz_span input, pz_span output) {
    pz_judgement judgement;
    pz_error error = {""};
    if (pz_exercise_check(exercise, NULL, input, output, &judgement, &error) != PZ_OK) {
        fail_msg("%s refuses its own input: %s", exercise->name, error.message);
    }
    return judgement;
}

static void assert_accepted(const pz_exercise *exercise, pz_span input, pz_span output) {
    pz_judgement judgement = judge(exercise, input, output);
    if (judgement.verdict != PZ_ACCEPTED) {
        fail_msg("%s refuses its own solution: %s", exercise->name, judgement.message);
    }
}

static pz_text solution(const pz_exercise *exercise, pz_span input) {
    pz_text output = {0};
    pz_error error = {""};
    if (pz_exercise_solve(exercise, NULL, input, &output, &error) != PZ_OK) {
        fail_msg("%s cannot solve its own input: %s", exercise->name, error.message);
    }
    return output;
}

/* With a byte order mark, trailing spaces and CRLF. */
static pz_text untidy(pz_span text) {
    pz_text out = {0};
    pz_text_add(&out, "\xEF\xBB\xBF");
    while (text.size) {
        pz_text_add_span(&out, pz_span_cut(&text, '\n'));
        pz_text_add(&out, "  \r\n");
    }
    return out;
}

static void assert_solved(const pz_exercise *exercise, pz_span input) {
    pz_text output = solution(exercise, input);
    pz_text untidy_input = untidy(input);
    pz_text untidy_output = untidy(pz_text_span(&output));
    assert_in_range(input.size, 1, PZ_MAX_CASE_SIZE);
    assert_in_range(output.size, 0, PZ_MAX_CASE_SIZE);
    assert_accepted(exercise, input, pz_text_span(&output));
    assert_accepted(exercise, pz_text_span(&untidy_input), pz_text_span(&untidy_output));
    pz_text_free(&output);
    pz_text_free(&untidy_input);
    pz_text_free(&untidy_output);
}

static grading sheet_for(const char *name, const char *seed) {
    const assignment *task = assignment_named(pz_span_of(name));
    assert_non_null(task);
    grading sheet;
    assert_int_equal(grading_init(&sheet, NULL, task, pz_span_of(seed)), PZ_OK);
    return sheet;
}

static pz_text input_of(const grading *sheet, size_t index) {
    pz_text input = {0};
    assert_int_equal(grading_input(sheet, index, &input), PZ_OK);
    return input;
}

static void every_sample_is_solved(void **state) {
    for (size_t i = 0; pz_exercise_at(i); i++) {
        const pz_exercise *exercise = pz_exercise_at(i);
        assert_non_null(exercise->samples[0]);
        for (const char *const *sample = exercise->samples; *sample; sample++) {
            assert_solved(exercise, pz_span_of(*sample));
        }
    }
}

static void every_case_is_valid_and_solved(void **state) {
    static const char *const seeds[] = {"", "spring", "autumn"};
    for (size_t i = 0; i < PZ_COUNT(seeds); i++) {
        grading sheet = sheet_for("all", seeds[i]);
        for (size_t index = 0; index < sheet.count; index++) {
            pz_text input = input_of(&sheet, index);
            assert_solved(sheet.cases[index].exercise, pz_text_span(&input));
            pz_text_free(&input);
        }
        grading_free(&sheet);
    }
}

static void a_huge_case_is_solved_only_under_the_larger_bounds(void **state) {
    enum { DEFAULT_OUTPUT_LIMIT = 8 << 20 };
    for (size_t i = 0; pz_exercise_at(i); i++) {
        const pz_exercise *exercise = pz_exercise_at(i);
        for (const pz_case *huge = exercise->scale_cases; huge && huge->name; huge++) {
            pz_rng rng = pz_rng_from_number(i);
            pz_text input = {0};
            huge->generate(NULL, &rng, huge->size, &input);
            pz_span text = pz_text_span(&input);
            pz_text output = solution(exercise, text);
            assert_in_range(output.size, 1, DEFAULT_OUTPUT_LIMIT / 2);
            assert_accepted(exercise, text, pz_text_span(&output));
            pz_judgement judgement;
            assert_int_equal(pz_exercise_check_unscaled(exercise, NULL, text, pz_text_span(&output),
                                                        &judgement, NULL),
                             PZ_INVALID);
            pz_text_clear(&output);
            pz_exercise_write_scaled_statement(exercise, &output);
            assert_contains(output.data, exercise->scale_statement);
            pz_text_free(&input);
            pz_text_free(&output);
        }
    }
}

static void case_names_are_unique_and_need_no_escaping(void **state) {
    grading sheet = sheet_for("all", "");
    for (size_t i = 0; i < sheet.count; i++) {
        const char *name = sheet.cases[i].name;
        assert_int_equal(strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-/"), strlen(name));
        assert_string_equal(strchr(name, '/') + 1, sheet.cases[i].recipe->name);
        for (size_t j = 0; j < i; j++) {
            assert_string_not_equal(name, sheet.cases[j].name);
        }
    }
    grading_free(&sheet);
}

/* How many cases accept `output`, or their own input if its data is NULL. */
static size_t cases_accepting(const grading *sheet, pz_span output) {
    size_t count = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        pz_text text = input_of(sheet, i);
        pz_span input = pz_text_span(&text);
        pz_judgement judgement =
            judge(sheet->cases[i].exercise, input, output.data ? output : input);
        count += judgement.verdict == PZ_ACCEPTED;
        pz_text_free(&text);
    }
    return count;
}

static void printing_nothing_the_input_or_a_sample_passes_at_most_one_case(void **state) {
    for (size_t i = 0; pz_exercise_at(i); i++) {
        const pz_exercise *exercise = pz_exercise_at(i);
        grading sheet = sheet_for(exercise->name, "idle");
        assert_in_range(cases_accepting(&sheet, pz_span_of("")), 0, 1);
        assert_in_range(cases_accepting(&sheet, (pz_span){0}), 0, 1);
        for (const char *const *sample = exercise->samples; *sample; sample++) {
            pz_text answer = solution(exercise, pz_span_of(*sample));
            assert_in_range(cases_accepting(&sheet, pz_text_span(&answer)), 0, 1);
            pz_text_free(&answer);
        }
        grading_free(&sheet);
    }
}

/* Returns whether the failing call was reached. */
static bool grade_failing_at(size_t call, grading sheet, size_t index, const pz_text *right_input,
                             const pz_text *right_output) {
    test_memory memory = test_memory_failing_at(call);
    sheet.memory = &memory.allocator;
    pz_text input = {.memory = sheet.memory};
    pz_status status = grading_input(&sheet, index, &input);
    if (status == PZ_OK) {
        assert_string_equal(input.data, right_input->data);
        status = grading_check(&sheet, index, pz_text_span(&input), pz_text_span(right_output));
    }
    pz_text_free(&input);
    assert_int_equal(memory.live, 0);
    assert_true(status == PZ_OK ? sheet.cases[index].judgement.verdict == PZ_ACCEPTED
                                : status == PZ_NO_MEMORY && memory.calls >= call);
    return memory.calls >= call;
}

static void fail_each_allocation(const char *name, size_t most_cases) {
    enum { SMALL_CASE = 400 }; /* bytes, since the work is quadratic */
    grading sheet = sheet_for(name, "memory");
    for (size_t i = 0; i < sheet.count && i < most_cases; i++) {
        pz_text input = input_of(&sheet, i);
        pz_text output = solution(sheet.cases[i].exercise, pz_text_span(&input));
        size_t call = 1;
        while (input.size + output.size <= SMALL_CASE &&
               grade_failing_at(call, sheet, i, &input, &output)) {
            call++;
        }
        pz_text_free(&input);
        pz_text_free(&output);
    }
    grading_free(&sheet);
}

static void a_failed_allocation_changes_no_case_and_no_verdict(void **state) {
    fail_each_allocation("all", SIZE_MAX);
    fail_each_allocation("maze-explore", SIZE_MAX);
    fail_each_allocation("mines-bot", 2); /* Each case draws many boards. */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_is_solved),
        cmocka_unit_test(every_case_is_valid_and_solved),
        cmocka_unit_test(a_huge_case_is_solved_only_under_the_larger_bounds),
        cmocka_unit_test(case_names_are_unique_and_need_no_escaping),
        cmocka_unit_test(printing_nothing_the_input_or_a_sample_passes_at_most_one_case),
        cmocka_unit_test(a_failed_allocation_changes_no_case_and_no_verdict),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
