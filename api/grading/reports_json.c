/* The reports that are JSON: our own, Gradescope's results.json and PrairieLearn's. */
#include <math.h>

#include "api/grading/feedback.h"
#include "api/grading/reports.h"
#include "api/grading/scores.h"

static void write_score(const subtotal *sum, pz_text *out) {
    json_number(out, "score", points_of(sum->marks));
    json_number(out, "max_score", points_of(sum->max_marks));
}

/* An empty span may have no `data`, which would be null. */
static void write_text(const char *name, pz_span text, pz_text *out) {
    json_span(out, name, text.size ? text : pz_span_of(""));
}

static void write_text_or_null(const char *name, const pz_text *text, pz_text *out) {
    json_span(out, name, text->size ? pz_text_span(text) : (pz_span){0});
}

static void write_example(const failure_example *example, pz_text *out) {
    if (!example->is_present) {
        json_null(out, "example");
        return;
    }
    json_begin_object(out, "example");
    write_text("input", pz_text_span(&example->input), out);
    write_text("expected", pz_text_span(&example->expected), out);
    write_text("output", pz_text_span(&example->output), out);
    write_text("stderr", feedback_errors(example), out);
    if (example->exchanges.size) {
        write_text("exchanges", feedback_exchanges(example), out);
    }
    json_string(out, "verdict", pz_verdict_name(example->judgement.verdict));
    json_string(out, "message", example->judgement.message);
    json_end_object(out);
}

static void write_exercise(const graded_part *part, pz_text *out) {
    subtotal sum = score_of_part(part);
    json_begin_object(out, NULL);
    json_string(out, "name", part_name(part->rules));
    write_score(&sum, out);
    json_bool(out, "bonus", part->rules->is_bonus);
    write_text_or_null("program", &part->program, out);
    write_text_or_null("build_log", &part->build_log, out);
    json_begin_array(out, "cases");
    for (const graded_case *one = part->cases; one < part->cases + part->count; one++) {
        json_begin_object(out, NULL);
        json_string(out, "name", one->name);
        json_string(out, "verdict", pz_verdict_name(one->judgement.verdict));
        json_string(out, "message", feedback_message(one));
        json_end_object(out);
    }
    json_end_array(out);
    write_example(&part->example, out);
    json_end_object(out);
}

void report_json(const grading *submission, pz_text *out) {
    subtotal whole = score_of_whole(submission);
    write_score(&whole, out);
    json_begin_array(out, "exercises");
    for (size_t i = 0; i < submission->part_count; i++) {
        write_exercise(&submission->parts[i], out);
    }
    json_end_array(out);
}

/* Writes the member `output` unless it is empty, and frees its text. */
static void hand_over_output(pz_text *output, pz_text *out) {
    if (output->size) {
        json_span(out, "output", pz_text_span(output));
    }
    out->failed |= output->failed;
    pz_text_free(output);
}

/* Both platforms show this above the tests. */
static void write_programs(const grading *submission, pz_text *out) {
    pz_text output = {.memory = submission->memory};
    for (size_t i = 0; i < submission->part_count; i++) {
        const graded_part *part = &submission->parts[i];
        if (part->program.size) {
            pz_text_printf(&output, "%s: ", part_name(part->rules));
            feedback_write_program(part, &output);
            pz_text_add_char(&output, '\n');
        }
    }
    hand_over_output(&output, out);
}

static void write_test_output(const graded_part *part, size_t index, pz_allocator *memory,
                              pz_text *out) {
    const graded_case *one = &part->cases[index];
    pz_text output = {.memory = memory};
    pz_text details = {.memory = memory};
    if (feedback_goes_with(part, index)) {
        feedback_write_details(part, &details);
    }
    pz_text_printf(&output, "%s: %s%s", pz_verdict_name(one->judgement.verdict),
                   feedback_message(one), details.size ? "\n" : "");
    pz_text_add_span(&output, pz_text_span(&details));
    output.failed |= details.failed;
    pz_text_free(&details);
    hand_over_output(&output, out);
}

/* Both platforms list `tests`, each with a name and an output, and differ in the rest. They add up
 * the maximums, so that of a bonus is 0. */
static void write_tests(const grading *submission, void (*write_rest)(const subtotal *, pz_text *),
                        pz_text *out) {
    json_begin_array(out, "tests");
    for (size_t k = 0; k < submission->part_count; k++) {
        const graded_part *part = &submission->parts[k];
        subtotal sum = score_of_part(part);
        for (size_t i = 0; i < part->count; i++) {
            subtotal test = score_of_case(&sum, i);
            test.max_marks = part->rules->is_bonus ? 0 : test.max_marks;
            json_begin_object(out, NULL);
            json_string(out, "name", test.cases->name);
            write_test_output(part, i, submission->memory, out);
            write_rest(&test, out);
            json_end_object(out);
        }
    }
    json_end_array(out);
}

/* Gradescope withholds the total from a student if any test is not visible. */
static void write_gradescope_test(const subtotal *test, pz_text *out) {
    json_string(out, "output_format", "text"); /* so that a student's HTML is not rendered */
    json_string(out, "status", test->accepted ? "passed" : "failed");
    json_string(out, "visibility", "visible");
    write_score(test, out);
}

void report_gradescope(const grading *submission, pz_text *out) {
    subtotal whole = score_of_whole(submission);
    json_number(out, "score", points_of(whole.marks));
    json_string(out, "stdout_visibility", "hidden");
    json_string(out, "output_format", "text");
    write_programs(submission, out);
    write_tests(submission, write_gradescope_test, out);
}

static void write_prairielearn_test(const subtotal *test, pz_text *out) {
    json_number(out, "points", points_of(test->marks));
    json_number(out, "max_points", points_of(test->max_marks));
}

/* Its score is a fraction, which a bonus cannot lift above 1. A submission that is not gradable
 * costs the student no attempt. */
void report_prairielearn(const grading *submission, pz_text *out) {
    subtotal whole = score_of_whole(submission);
    double share = (double)whole.marks / (double)(whole.max_marks ? whole.max_marks : 1);
    json_bool(out, "gradable", whole.errors == 0);
    json_number(out, "score", fmin(share, 1));
    if (whole.errors) {
        json_begin_array(out, "format_errors");
        json_string(out, NULL, "The grader failed. Submit again, or tell your instructor.");
        json_end_array(out);
    }
    write_programs(submission, out);
    write_tests(submission, write_prairielearn_test, out);
}
