/* The reports that are not JSON: plain text, Autolab's, JUnit XML and TAP.
 *
 * A student's text never starts a line here, so it cannot pass for a score or a test's result. */
#include <string.h>

#include "api/grading/feedback.h"
#include "api/grading/reports.h"
#include "api/grading/scores.h"
#include "core/formats/svg.h"

/* Writes a text as a format needs it. */
typedef void escaper(pz_text *out, pz_span text);

static void write_escaped(void (*write)(const graded_part *, pz_text *), const graded_part *part,
                          escaper *escape, pz_text *out) {
    pz_text plain = {.memory = part->program.memory};
    write(part, &plain);
    escape(out, pz_text_span(&plain));
    out->failed |= plain.failed;
    pz_text_free(&plain);
}

static void write_score(const subtotal *sum, pz_text *out) {
    pz_text_add_number(out, points_of(sum->marks));
    pz_text_add(out, " / ");
    pz_text_add_number(out, points_of(sum->max_marks));
    pz_text_printf(out, " (%zu of %zu cases)\n", sum->accepted, sum->count);
}

/* Whether one cause, such as a compile error, kept all of the part's cases from running. */
static bool failed_as_a_whole(const graded_part *part) {
    for (size_t i = 0; i < part->count; i++) {
        const pz_judgement *judgement = &part->cases[i].judgement;
        pz_verdict verdict = judgement->verdict;
        if ((verdict != PZ_COMPILE_ERROR && verdict != PZ_FORBIDDEN && verdict != PZ_NOT_RUN) ||
            strcmp(judgement->message, part->cases->judgement.message) != 0) {
            return false;
        }
    }
    return part->count > 1;
}

static void write_case_line(const graded_case *one, const char *name, pz_text *out) {
    pz_text_printf(out, "  %-16s  %s", pz_verdict_name(one->judgement.verdict), name);
    if (one->judgement.verdict != PZ_ACCEPTED && !feedback_is_hidden(one)) {
        pz_text_printf(out, ": %s", feedback_message(one));
    }
    pz_text_add_char(out, '\n');
}

static void write_part(const graded_part *part, pz_text *out) {
    subtotal sum = score_of_part(part);
    pz_text_printf(out, "%s%s: ", part_name(part->rules), part->rules->is_bonus ? " (bonus)" : "");
    write_score(&sum, out);
    if (part->program.size) {
        pz_text_add(out, "  ");
        feedback_write_program(part, out);
        pz_text_add_char(out, '\n');
    }
    if (failed_as_a_whole(part)) {
        write_case_line(part->cases, "every case", out);
    } else {
        for (size_t i = 0; i < part->count; i++) {
            write_case_line(&part->cases[i], part->cases[i].name, out);
        }
    }
    feedback_write_details(part, out);
    pz_text_add_char(out, '\n');
}

void report_text(const grading *submission, pz_text *out) {
    for (size_t i = 0; i < submission->part_count; i++) {
        write_part(&submission->parts[i], out);
    }
    subtotal whole = score_of_whole(submission);
    pz_text_add(out, "Score: ");
    write_score(&whole, out);
}

/* Autolab shows the output as feedback, and reads a score for each problem from its last line. */
void report_autolab(const grading *submission, pz_text *out) {
    report_text(submission, out);
    pz_text_add_char(out, '{');
    json_begin_object(out, "scores");
    for (size_t i = 0; i < submission->part_count; i++) {
        const graded_part *part = &submission->parts[i];
        json_string(out, NULL, part_name(part->rules)); /* as a value, to have it escaped */
        pz_text_add_char(out, ':');
        pz_text_add_number(out, points_of(score_of_part(part).marks));
    }
    json_end_object(out);
    pz_text_add(out, "}\n");
}

static void write_attribute(const char *name, const char *text, pz_text *out) {
    pz_text_printf(out, " %s=\"", name);
    pz_svg_escape(out, pz_span_of(text));
    pz_text_add_char(out, '"');
}

/* In seconds. It is 0 for outputs that were posted, since no one timed them. */
static void write_time(const graded_case *cases, size_t count, pz_text *out) {
    int64_t milliseconds = 0;
    for (size_t i = 0; i < count; i++) {
        milliseconds += cases[i].milliseconds;
    }
    pz_text_printf(out, " time=\"%.3f\"", (double)milliseconds / 1000);
}

static void open_suite(const char *tag, const char *name, const subtotal *sum, pz_text *out) {
    pz_text_printf(out, "<%s", tag);
    write_attribute("name", name, out);
    pz_text_printf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"", sum->count,
                   sum->count - sum->accepted - sum->errors, sum->errors);
    write_time(sum->cases, sum->count, out);
    pz_text_add(out, ">\n");
}

/* Starts a new line, unless there is nothing to write. */
static void escape_xml_lines(pz_text *out, pz_span text) {
    while (text.size) {
        pz_text_add_char(out, '\n');
        pz_svg_escape(out, pz_span_cut(&text, '\n'));
    }
}

/* Some readers show a failure's attribute and others its text, so the message is in both. */
static void write_testcase(const graded_part *part, size_t index, pz_text *out) {
    const graded_case *one = &part->cases[index];
    pz_verdict verdict = one->judgement.verdict;
    pz_text_add(out, "  <testcase");
    write_attribute("classname", part_name(one->part), out);
    write_attribute("name", one->name, out);
    write_time(one, 1, out);
    if (verdict == PZ_ACCEPTED) {
        pz_text_add(out, "/>\n");
        return;
    }
    const char *tag = verdict == PZ_GRADER_ERROR ? "error" : "failure";
    pz_text_printf(out, ">\n    <%s type=\"%s\"", tag, pz_verdict_name(verdict));
    write_attribute("message", feedback_message(one), out);
    pz_text_add_char(out, '>');
    pz_svg_escape(out, pz_span_of(feedback_message(one)));
    if (feedback_goes_with(part, index)) {
        write_escaped(feedback_write_details, part, escape_xml_lines, out);
    }
    pz_text_printf(out, "</%s>\n  </testcase>\n", tag);
}

void report_junit(const grading *submission, pz_text *out) {
    subtotal whole = score_of_whole(submission);
    pz_text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    open_suite("testsuites", submission->task->name, &whole, out);
    for (size_t k = 0; k < submission->part_count; k++) {
        const graded_part *part = &submission->parts[k];
        subtotal sum = score_of_part(part);
        open_suite("testsuite", part_name(part->rules), &sum, out);
        for (size_t i = 0; i < part->count; i++) {
            write_testcase(part, i, out);
        }
        if (part->program.size) {
            pz_text_add(out, "  <system-out>");
            write_escaped(feedback_write_program, part, pz_svg_escape, out);
            pz_text_add(out, "</system-out>\n");
        }
        pz_text_add(out, "</testsuite>\n");
    }
    pz_text_add(out, "</testsuites>\n");
}

static void write_tap_comments(pz_text *out, pz_span text) {
    while (text.size) {
        pz_span line = pz_span_cut(&text, '\n');
        pz_text_add(out, line.size ? "# " : "#");
        pz_text_add_span(out, line);
        pz_text_add_char(out, '\n');
    }
}

/* On the test's own line a "# TODO" would excuse the failure. So a name's # is escaped, and the
 * message goes in a comment. */
static void write_tap_test(const graded_case *one, size_t number, pz_text *out) {
    bool is_accepted = one->judgement.verdict == PZ_ACCEPTED;
    pz_text_printf(out, "%s %zu - ", is_accepted ? "ok" : "not ok", number);
    for (const char *at = one->name; *at; at++) {
        pz_text_add(out, *at == '#' || *at == '\\' ? "\\" : "");
        pz_text_add_char(out, *at);
    }
    pz_text_add_char(out, '\n');
    if (!is_accepted) {
        pz_text_printf(out, "# %s: %s\n", pz_verdict_name(one->judgement.verdict),
                       feedback_message(one));
    }
}

void report_tap(const grading *submission, pz_text *out) {
    subtotal whole = score_of_whole(submission);
    pz_text_printf(out, "TAP version 13\n1..%zu\n", whole.count);
    size_t number = 0;
    for (size_t k = 0; k < submission->part_count; k++) {
        const graded_part *part = &submission->parts[k];
        write_escaped(feedback_write_program, part, write_tap_comments, out);
        for (size_t i = 0; i < part->count; i++) {
            write_tap_test(&part->cases[i], ++number, out);
        }
        write_escaped(feedback_write_details, part, write_tap_comments, out);
    }
    pz_text_add(out, "# Score: ");
    write_score(&whole, out);
}
