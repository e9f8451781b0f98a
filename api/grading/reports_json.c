/* The reports that are JSON: our own, Gradescope's results.json and PrairieLearn's. */
#include <stdio.h>

#include "api/grading/reports.h"
#include "api/grading/scores.h"

static void write_score(const subtotal *sum, pz_text *out) {
    json_number(out, "score", points_of(sum->marks));
    json_number(out, "max_score", points_of(sum->max_marks));
}

static void write_exercise(const subtotal *part, pz_text *out) {
    json_begin_object(out, NULL);
    json_string(out, "name", part_name(part->cases->part));
    write_score(part, out);
    json_begin_array(out, "cases");
    for (const graded_case *one = part->cases; one < part->cases + part->count; one++) {
        json_begin_object(out, NULL);
        json_string(out, "name", one->name);
        json_string(out, "verdict", pz_verdict_name(one->judgement.verdict));
        json_string(out, "message", one->judgement.message);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

void report_json(const grading *submission, pz_text *out) {
    subtotal whole = score_of_whole(submission);
    write_score(&whole, out);
    json_begin_array(out, "exercises");
    for (size_t k = 0; k < submission->part_count; k++) {
        subtotal sum = score_of_part(&submission->parts[k]);
        const subtotal *part = &sum;
        write_exercise(part, out);
    }
    json_end_array(out);
}

/* Both platforms list `tests`, each with a name and an output, and differ in the rest. */
static void write_tests(const grading *submission, void (*write_rest)(const subtotal *, pz_text *),
                        pz_text *out) {
    json_begin_array(out, "tests");
    for (size_t k = 0; k < submission->part_count; k++) {
        subtotal sum = score_of_part(&submission->parts[k]);
        const subtotal *part = &sum;
        for (size_t i = 0; i < part->count; i++) {
            subtotal test = score_of_case(part, i);
            const pz_judgement *judgement = &test.cases->judgement;
            char output[sizeof "malformed_output: " + sizeof judgement->message];
            snprintf(output, sizeof output, "%s: %s", pz_verdict_name(judgement->verdict),
                     judgement->message);
            json_begin_object(out, NULL);
            json_string(out, "name", test.cases->name);
            json_string(out, "output", output);
            write_rest(&test, out);
            json_end_object(out);
        }
    }
    json_end_array(out);
}

static void write_gradescope_test(const subtotal *test, pz_text *out) {
    json_string(out, "output_format", "text"); /* so that a student's HTML is not rendered */
    json_string(out, "status", test->accepted ? "passed" : "failed");
    write_score(test, out);
}

void report_gradescope(const grading *submission, pz_text *out) {
    subtotal whole = score_of_whole(submission);
    json_number(out, "score", points_of(whole.marks));
    json_string(out, "stdout_visibility", "hidden");
    write_tests(submission, write_gradescope_test, out);
}

static void write_prairielearn_test(const subtotal *test, pz_text *out) {
    json_number(out, "points", points_of(test->marks));
    json_number(out, "max_points", points_of(test->max_marks));
}

/* Its score is a fraction. A submission that is not gradable costs the student no attempt. */
void report_prairielearn(const grading *submission, pz_text *out) {
    subtotal whole = score_of_whole(submission);
    json_bool(out, "gradable", whole.errors == 0);
    json_number(out, "score", (double)whole.marks / (double)whole.max_marks);
    if (whole.errors) {
        json_begin_array(out, "format_errors");
        json_string(out, NULL, "The grader failed. Submit again, or tell your instructor.");
        json_end_array(out);
    }
    write_tests(submission, write_prairielearn_test, out);
}
