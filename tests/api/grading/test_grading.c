/* Scores, and the routes of exercises and assignments. */
#include "api/grading/reports.h"
#include "api/grading/scores.h"
#include "tests/support/direct.h"

static grading sheet_with(const assignment *chosen, pz_verdict verdict) {
    grading sheet;
    assert_int_equal(grading_init(&sheet, NULL, chosen, pz_span_of("s")), PZ_OK);
    for (size_t i = 0; i < sheet.count; i++) {
        sheet.cases[i].judgement.verdict = verdict;
    }
    return sheet;
}

static void shares_are_equal_and_reach_the_maximum(void **state) {
    for (size_t i = 0; assignment_at(i); i++) {
        grading sheet = sheet_with(assignment_at(i), PZ_ACCEPTED);
        assert_int_equal(score_of_whole(&sheet).marks,
                         assignment_points(sheet.task) * MARKS_PER_POINT);
        for (size_t k = 0; k < sheet.part_count; k++) {
            subtotal part = score_of_part(&sheet.parts[k]);
            uint64_t least = part.max_marks / part.count;
            for (size_t index = 0; index < part.count; index++) {
                assert_in_range(score_of_case(&part, index).marks, least, least + 1);
            }
        }
        grading_free(&sheet);
    }
}

static void a_failure_of_the_grader_is_not_blamed_on_the_student(void **state) {
    grading sheet = sheet_with(assignment_at(0), PZ_GRADER_ERROR);
    pz_text out = {0};
    report_prairielearn(&sheet, &out);
    assert_contains(out.data, "\"gradable\":false");
    report_junit(&sheet, &out);
    assert_contains(out.data, "<error type=\"grader_error\"");
    assert_lacks(out.data, "<failure");
    pz_text_free(&out);
    grading_free(&sheet);
}

static void only_a_file_gives_advice_and_forgives_prompts(void **state) {
    assignment_part parts[] = {{"stack", 1}, {0}};
    assignment week = {"week-1", .parts = parts};
    grading sheet = sheet_with(&week, PZ_NOT_RUN);
    pz_span input = pz_span_of("1\npop\n");
    const pz_judgement *judgement = &sheet.cases[0].judgement;

    grading_check(&sheet, 0, input, pz_span_of("N: empty"));
    assert_string_equal(judgement->message, "line 1: expected \"empty\", but got \"N: empty\"");
    week.is_file = true;
    grading_check(&sheet, 0, input, pz_span_of("N: empty"));
    assert_contains(judgement->message, "\"N:\", which looks like a prompt");
    parts[0].ignores_prompts = true;
    grading_check(&sheet, 0, input, pz_span_of("N: empty"));
    assert_int_equal(judgement->verdict, PZ_ACCEPTED);
    grading_free(&sheet);
}

static void the_lists_hold_every_exercise_and_assignment(void **state) {
    assert_int_equal(cJSON_GetArraySize(member(get("/exercises"), "exercises")), 13);
    const answer *list = get("/assignments");
    assert_member(list, "assignments.0.exercises", "[{'name':'bst','points':100,'bonus':false}]");
    assert_member(list, "assignments.9.max_score", "20");
    assert_member(list, "assignments.10.max_score", "90");
}

static void every_statement_ends_with_the_rules_of_the_runner(void **state) {
    for (size_t i = 0; pz_exercise_at(i); i++) {
        const answer *exercise = get(formatted("/exercises/%s", pz_exercise_at(i)->name));
        assert_contains(string_at(exercise, "statement"), "exit with status 0");
    }
}

static void an_unknown_name_is_answered_with_the_known_ones(void **state) {
    assert_problem(get("/exercises/heap"), 404, "not_found", NULL, "bst, stack, queue");
    assert_problem(post("/exercises/all/check", "{'input':'','output':''}"), 404, "not_found", NULL,
                   "checkerboard");
    assert_problem(post("/assignments/heap/cases", "seed=s"), 404, "not_found", NULL,
                   "data-structures, all");
}

static void an_invalid_input_gets_no_verdict(void **state) {
    for (size_t i = 0; pz_exercise_at(i); i++) {
        const char *path = formatted("/exercises/%s/check", pz_exercise_at(i)->name);
        const char *blamed = pz_exercise_at(i)->referee ? NULL : "input";
        assert_problem(post(path, "{'input':'nonsense','output':''}"), 422, "invalid", blamed, "");
    }
}

static void a_seed_is_required(void **state) {
    assert_problem(post("/assignments/bst/cases", "{}"), 422, "invalid", "seed", "missing");
    assert_problem(post("/assignments/bst/grade", "{'outputs':[]}"), 422, "invalid", "seed",
                   "missing");
}

static const answer *grade_bst(const char *outputs) {
    return post("/assignments/bst/grade", formatted("{'seed':'s','outputs':[%s]}", outputs));
}

static const char *first_output(const char *output) {
    return formatted("{'name':'bst/%s','output':'%s'}",
                     pz_exercise_named(pz_span_of("bst"))->cases->name, output);
}

static void each_output_names_one_case_once(void **state) {
    const char *one = first_output("");
    assert_problem(grade_bst(formatted("%s,%s", one, one)), 422, "invalid", "outputs",
                   "outputs[1] repeats");
    assert_problem(grade_bst("{'name':'bst/x','output':''}"), 422, "invalid", "outputs",
                   "unknown case \"bst/x\"");
    static const char *const misshapen[] = {"1", "['a','b']", "{'name':'a'}",
                                            "{'name':'a','output':1}",
                                            "{'name':'a','output':'','more':1}"};
    for (size_t i = 0; i < PZ_COUNT(misshapen); i++) {
        assert_problem(grade_bst(misshapen[i]), 422, "invalid", "outputs", "two strings");
    }
}

static void a_missing_case_scores_nothing(void **state) {
    const answer *report = grade_bst("");
    assert_member(report, "score", "0");
    assert_member(report, "exercises.0.cases.0.message", "'no output was given'");
}

static void only_an_output_may_hold_a_nul(void **state) {
    assert_contains(string_at(grade_bst(first_output("a\\u0000b")), "exercises.0.cases.0.message"),
                    "a?b");
    assert_problem(post("/assignments/bst/grade", "{'outputs':[],'seed':'\\u0000'}"), 400,
                   "malformed", NULL, "\\u0000");
    assert_problem(post("/exercises/bst/check", "{'output':'\\u0000','input':'\\u0000'}"), 400,
                   "malformed", NULL, "\\u0000");
}

static void cases_and_grades_are_left_to_the_workers(void **state) {
    size_t before = host.offloaded;
    assert_status(post("/assignments/stack/cases", "seed=s"), 200);
    assert_status(grade_bst(""), 200);
    assert_int_equal(host.offloaded, before + 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(shares_are_equal_and_reach_the_maximum),
        server_test(a_failure_of_the_grader_is_not_blamed_on_the_student),
        server_test(only_a_file_gives_advice_and_forgives_prompts),
        server_test(the_lists_hold_every_exercise_and_assignment),
        server_test(every_statement_ends_with_the_rules_of_the_runner),
        server_test(an_unknown_name_is_answered_with_the_known_ones),
        server_test(an_invalid_input_gets_no_verdict),
        server_test(a_seed_is_required),
        server_test(each_output_names_one_case_once),
        server_test(a_missing_case_scores_nothing),
        server_test(only_an_output_may_hold_a_nul),
        server_test(cases_and_grades_are_left_to_the_workers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
