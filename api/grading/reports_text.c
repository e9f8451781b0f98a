/* The reports that are not JSON: plain text, Autolab's, JUnit XML and TAP.
 *
 * A message is one printable line, and never starts a line here, so a student's text cannot pass
 * for a score or a test's result. */
#include "api/grading/reports.h"
#include "api/grading/scores.h"
#include "core/formats/svg.h"

static void write_heading(const char *name, const subtotal *sum, pz_text *out) {
    pz_text_printf(out, "%s: ", name);
    pz_text_add_number(out, points_of(sum->marks));
    pz_text_add(out, " / ");
    pz_text_add_number(out, points_of(sum->max_marks));
    pz_text_printf(out, " (%zu of %zu cases)\n", sum->accepted, sum->count);
}

void report_text(const grading *submission, pz_text *out) {
    subtotal whole = score_of_whole(submission);
    for (size_t k = 0; k < submission->part_count; k++) {
        subtotal sum = score_of_part(&submission->parts[k]);
        const subtotal *part = &sum;
        write_heading(part_name(part->cases->part), part, out);
        for (const graded_case *one = part->cases; one < part->cases + part->count; one++) {
            pz_text_printf(out, "  %-16s  %s", pz_verdict_name(one->judgement.verdict), one->name);
            if (one->judgement.verdict != PZ_ACCEPTED) {
                pz_text_printf(out, ": %s", one->judgement.message);
            }
            pz_text_add_char(out, '\n');
        }
        pz_text_add_char(out, '\n');
    }
    write_heading("Score", &whole, out);
}

/* Autolab shows the output as feedback, and reads a score for each problem from its last line. */
void report_autolab(const grading *submission, pz_text *out) {
    report_text(submission, out);
    pz_text_add_char(out, '{');
    json_begin_object(out, "scores");
    for (size_t k = 0; k < submission->part_count; k++) {
        subtotal sum = score_of_part(&submission->parts[k]);
        const subtotal *part = &sum;
        json_number(out, part_name(part->cases->part), points_of(part->marks));
    }
    json_end_object(out);
    pz_text_add(out, "}\n");
}

static void open_suite(const char *tag, const char *name, const subtotal *sum, pz_text *out) {
    pz_text_printf(out, "<%s name=\"%s\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n", tag,
                   name, sum->count, sum->count - sum->accepted - sum->errors, sum->errors);
}

/* Some readers show a failure's attribute and others its text, so the message is in both. */
static void write_testcase(const graded_case *one, pz_text *out) {
    pz_verdict verdict = one->judgement.verdict;
    pz_text_printf(out, "  <testcase classname=\"%s\" name=\"%s\"", part_name(one->part),
                   one->name);
    if (verdict == PZ_ACCEPTED) {
        pz_text_add(out, "/>\n");
        return;
    }
    const char *tag = verdict == PZ_GRADER_ERROR ? "error" : "failure";
    pz_text_printf(out, ">\n    <%s type=\"%s\" message=\"", tag, pz_verdict_name(verdict));
    pz_svg_escape(out, pz_span_of(one->judgement.message));
    pz_text_add(out, "\">");
    pz_svg_escape(out, pz_span_of(one->judgement.message));
    pz_text_printf(out, "</%s>\n  </testcase>\n", tag);
}

void report_junit(const grading *submission, pz_text *out) {
    subtotal whole = score_of_whole(submission);
    pz_text_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    open_suite("testsuites", submission->task->name, &whole, out);
    for (size_t k = 0; k < submission->part_count; k++) {
        subtotal sum = score_of_part(&submission->parts[k]);
        const subtotal *part = &sum;
        open_suite("testsuite", part_name(part->cases->part), part, out);
        for (size_t i = 0; i < part->count; i++) {
            write_testcase(&part->cases[i], out);
        }
        pz_text_add(out, "</testsuite>\n");
    }
    pz_text_add(out, "</testsuites>\n");
}

/* A message goes in a comment: on the test's own line, its "# TODO" would excuse the failure. */
void report_tap(const grading *submission, pz_text *out) {
    pz_text_printf(out, "TAP version 13\n1..%zu\n", submission->count);
    for (size_t i = 0; i < submission->count; i++) {
        const graded_case *one = &submission->cases[i];
        if (one->judgement.verdict == PZ_ACCEPTED) {
            pz_text_printf(out, "ok %zu - %s\n", i + 1, one->name);
        } else {
            pz_text_printf(out, "not ok %zu - %s\n# %s: %s\n", i + 1, one->name,
                           pz_verdict_name(one->judgement.verdict), one->judgement.message);
        }
    }
    subtotal whole = score_of_whole(submission);
    write_heading("# Score", &whole, out);
}
