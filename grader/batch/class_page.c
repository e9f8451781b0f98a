/* Three tables, in one file of HTML. */
#include "grader/batch/class_page.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/formats/svg.h"

enum { MAX_HARD_CASES = 15 };

static const char head[] =
    "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n<style>\n"
    "body { font: 15px/1.4 sans-serif; margin: 2em auto; max-width: 70em; padding: 0 1em;\n"
    "  color: " PZ_SVG_INK " }\n"
    "table { border-collapse: collapse }\n"
    "th, td { padding: .3em .8em; text-align: right; vertical-align: top;\n"
    "  border-bottom: 1px solid #e5e7eb }\n"
    "th:first-child, .text { text-align: left }\n"
    "tbody th { font-weight: normal }\n"
    "meter { width: 10em; filter: hue-rotate(85deg) } /* Not green: these count failures. */\n"
    "a { color: " PZ_SVG_BLUE " }\n"
    "</style>\n";

static void add_element(pz_text *out, const char *tag, const char *text) {
    pz_text_printf(out, "<%s>", tag);
    pz_svg_escape(out, pz_span_of(text));
    pz_text_printf(out, "</%s>", tag);
}

static void add_link(pz_text *out, const char *path, const char *text) {
    pz_text_add(out, "<a href=\"");
    for (; *path; path++) {
        if (isalnum((unsigned char)*path) || strchr("/-_.", *path)) {
            pz_text_add_char(out, *path);
        } else {
            pz_text_printf(out, "%%%02X", (unsigned char)*path);
        }
    }
    pz_text_add(out, "\">");
    pz_svg_escape(out, pz_span_of(text));
    pz_text_add(out, "</a>");
}

static void add_meter(pz_text *out, double share, double most) {
    pz_text_printf(out, "<td><meter value=\"%g\" max=\"%g\"></meter>", share, most);
}

static size_t count_scored(const roster *class) {
    size_t count = 0;
    for (size_t i = 0; i < class->count; i++) {
        count += class->students[i].has_score;
    }
    return count;
}

static void write_parts(const class_run *run, size_t scored, pz_text *out) {
    pz_text_add(out, "<h2>Scores by part</h2>\n<table id=\"parts\"><thead><tr><th>part<th>points"
                     "<th>mean<th><th>full marks<th>zero<tbody>\n");
    for (size_t k = 0; k < run->blank.part_count; k++) {
        const assignment_part *part = run->blank.parts[k].rules;
        uint64_t sum = 0;
        size_t full = 0, zero = 0;
        for (size_t i = 0; i < run->class.count; i++) {
            const student *one = &run->class.students[i];
            if (one->has_score) {
                sum += one->part_marks[k];
                full += one->part_marks[k] == marks_of(part->points);
                zero += one->part_marks[k] == 0;
            }
        }
        double mean = points_of(sum) / (double)scored;
        pz_text_add(out, "<tr>");
        add_element(out, "th", part_name(part));
        pz_text_printf(out, "<td>%g%s<td>%.2f", part->points, part->is_bonus ? " bonus" : "", mean);
        add_meter(out, mean, part->points);
        pz_text_printf(out, "<td>%zu<td>%zu\n", full, zero);
    }
    pz_text_add(out, "</table>\n");
}

typedef struct {
    size_t index, ran, failed;
    size_t verdicts[PZ_NOT_RUN + 1];
} case_count;

/* A program that was not built says nothing of how hard a case is. */
static case_count count_case(const roster *class, size_t index) {
    case_count count = {index};
    for (const student *one = class->students; one < class->students + class->count; one++) {
        if (one->has_score && one->verdicts[index] <= PZ_CRASHED) {
            count.ran++;
            count.failed += one->verdicts[index] != PZ_ACCEPTED;
            count.verdicts[one->verdicts[index]]++;
        }
    }
    return count;
}

static int by_failures(const void *left, const void *right) {
    const case_count *first = left, *second = right;
    if (first->failed != second->failed) {
        return first->failed > second->failed ? -1 : 1;
    }
    return (first->index > second->index) - (first->index < second->index);
}

static void write_hard_case(const class_run *run, const case_count *count, pz_text *out) {
    pz_text_add(out, "<tr>");
    add_element(out, "th", run->blank.cases[count->index].name);
    pz_text_printf(out, "<td>%zu of %zu", count->failed, count->ran);
    add_meter(out, (double)count->failed, (double)count->ran);
    const char *before = "<td class=\"text\">";
    for (pz_verdict verdict = PZ_WRONG_ANSWER; verdict <= PZ_CRASHED; verdict++) {
        if (count->verdicts[verdict]) {
            pz_text_printf(out, "%s%zu %s", before, count->verdicts[verdict],
                           pz_verdict_name(verdict));
            before = ", ";
        }
    }
    pz_text_add_char(out, '\n');
}

static void write_hard_cases(class_run *run, pz_text *out) {
    case_count *counts = scratch_allocate(&run->memory, run->blank.count + 1, sizeof *counts);
    if (!counts) {
        return;
    }
    for (size_t i = 0; i < run->blank.count; i++) {
        counts[i] = count_case(&run->class, i);
    }
    qsort(counts, run->blank.count, sizeof *counts, by_failures);
    pz_text_add(out, "<h2>The cases that most students fail</h2>\n");
    if (!counts->failed) {
        pz_text_add(out, "<p>No program that ran failed a case.\n");
        return;
    }
    pz_text_add(out, "<table id=\"cases\"><thead><tr><th>case<th>failed, of those that ran<th>"
                     "<th class=\"text\">verdicts<tbody>\n");
    for (size_t i = 0; i < MAX_HARD_CASES && counts[i].failed; i++) {
        write_hard_case(run, &counts[i], out);
    }
    pz_text_add(out, "</table>\n");
}

static void write_pictures(class_run *run, const student *one, pz_text *out) {
    if (access(in_reports(run, pictures_path(run, one)), F_OK) != 0) {
        return;
    }
    pz_text_add(out, "<details><summary>pictures of failed cases</summary>");
    for (size_t i = 0; i < run->blank.count; i++) {
        const char *path = picture_path(run, one, &run->blank.cases[i]);
        if (access(in_reports(run, path), F_OK) == 0) {
            add_link(out, path, run->blank.cases[i].name);
            pz_text_add(out, "<br>");
        }
    }
    pz_text_add(out, "</details>");
}

static void write_student(class_run *run, const student *one, pz_text *out) {
    pz_text_add(out, "<tr><th>");
    if (one->has_score) {
        add_link(out, report_path(run, one), one->id);
        pz_text_printf(out, "<td><b>%.2f</b>", points_of(one->marks));
        for (size_t k = 0; k < run->blank.part_count; k++) {
            pz_text_printf(out, "<td>%.2f", points_of(one->part_marks[k]));
        }
    } else {
        pz_svg_escape(out, pz_span_of(one->id));
        pz_text_printf(out, "<td><b>none</b><td colspan=\"%zu\">", run->blank.part_count);
    }
    pz_text_add(out, "<td class=\"text\">");
    pz_svg_escape(out, pz_span_of(one->note));
    write_pictures(run, one, out);
    pz_text_add_char(out, '\n');
}

static void write_students(class_run *run, pz_text *out) {
    pz_text_add(out, "<h2>Students</h2>\n<table id=\"students\"><thead><tr><th>student<th>score");
    for (size_t k = 0; k < run->blank.part_count; k++) {
        add_element(out, "th", part_name(run->blank.parts[k].rules));
    }
    pz_text_add(out, "<th class=\"text\">notes<tbody>\n");
    for (size_t i = 0; i < run->class.count; i++) {
        write_student(run, &run->class.students[i], out);
    }
    pz_text_add(out, "</table>\n");
}

void class_page_write(class_run *run, pz_text *out) {
    size_t scored = count_scored(&run->class);
    pz_text_add(out, head);
    add_element(out, "title", assignment_title(run->blank.task));
    add_element(out, "h1", assignment_title(run->blank.task));
    pz_text_printf(out, "\n<p>Students with a score: %zu of %zu. Scores are out of %g.\n", scored,
                   run->class.count, assignment_points(run->blank.task));
    if (scored) {
        write_parts(run, scored, out);
        write_hard_cases(run, out);
    }
    write_students(run, out);
    pz_text_add(out, "</html>\n");
}
