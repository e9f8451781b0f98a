/* Finds an export's header, its column for the scores, and each student's row. */
#include "grader/batch/gradebook.h"

#include <stdio.h>
#include <string.h>

#include "core/formats/numeral.h"
#include "grader/batch/sheet.h"
#include "grader/submission/files/paths.h"

#define NOWHERE SIZE_MAX

enum { MAX_SHOWN = 60 };

typedef struct {
    const char *name, *other; /* the headings by which it is known; the first is over a name */
    naming numbered_by;       /* whose entries carry the number in the column `other` */
    const char *scores;       /* the heading of the scores, if it is always the same */
    bool is_other_a_name;
} export_layout;

static const export_layout layouts[] = {
    {"Student", "ID", NAMED_BY_CANVAS},
    {"Full name", "Identifier", NAMED_BY_MOODLE, "Grade"},  /* a grading worksheet */
    {"Identifier", "Identifier", NAMED_BY_MOODLE, "Grade"}, /* an anonymous one */
    {"First name", "Last name", .is_other_a_name = true},   /* Moodle's export of all grades */
    {"First name", "Surname", .is_other_a_name = true},
};

/* A plainly named entry may be named for a cell under any of these. */
static const char *const identities[] = {
    "Student",   "ID",        "SIS User ID", "SIS Login ID",  "Integration ID",
    "Full name", "ID number", "Username",    "Email address", NULL,
};

struct gradebook {
    scratch *memory;
    pz_span text;
    sheet table;
    const export_layout *layout;
    const sheet_row *header;
    size_t name, other, scores; /* columns */
    pz_span maximum;            /* as the gradebook spells it; may be empty */
    double points;              /* the assignment's */
};

static size_t column_named(const sheet_row *header, const char *heading) {
    for (size_t i = 0; i < header->count; i++) {
        if (pz_span_is_like(header->cells[i].text, heading)) {
            return i;
        }
    }
    return NOWHERE;
}

static bool find_header(gradebook *book) {
    for (size_t i = 0; i < book->table.count; i++) {
        book->header = &book->table.rows[i];
        for (book->layout = layouts; book->layout < layouts + PZ_COUNT(layouts); book->layout++) {
            book->name = column_named(book->header, book->layout->name);
            book->other = column_named(book->header, book->layout->other);
            if (book->name != NOWHERE && book->other != NOWHERE) {
                return true;
            }
        }
    }
    return false;
}

static bool read_table(gradebook *book, pz_error *error) {
    if (book->text.size && memchr(book->text.data, '\0', book->text.size)) {
        pz_fail(error, PZ_INVALID, "it is a workbook or UTF-16; save it as CSV in UTF-8");
        return false;
    }
    for (const char *separator = ",;\t"; *separator; separator++) {
        pz_status status = sheet_read(book->memory, book->text, *separator, &book->table, error);
        if (status == PZ_NO_MEMORY || find_header(book)) {
            return status == PZ_OK;
        }
    }
    pz_fail(error, PZ_INVALID,
            "no line has the headings of a Canvas export (Student, ID) or of Moodle's "
            "(Identifier, or First name and Last name), in English");
    return false;
}

/* "Week 3 (1042)" in Canvas, and "Assignment: Week 3 (Real)" in Moodle, are both "Week 3". */
static pz_span bare_heading(pz_span heading) {
    static const char prefix[] = "Assignment:";
    if (heading.size > strlen(prefix) &&
        pz_span_is_like((pz_span){heading.data, strlen(prefix)}, prefix)) {
        heading = pz_span_after(heading, strlen(prefix));
    }
    if (heading.size && heading.data[heading.size - 1] == ')') {
        const char *bracket = memrchr(heading.data, '(', heading.size);
        heading.size = bracket ? (size_t)(bracket - heading.data) : heading.size;
    }
    return pz_span_trim(heading);
}

static pz_status find_scores(gradebook *book, const char *const *names, pz_error *error) {
    size_t matches = 0;
    for (size_t i = 0; i < book->header->count; i++) {
        pz_span heading = book->header->cells[i].text;
        bool is_match = false;
        for (const char *const *name = names; *name; name++) {
            is_match |=
                pz_span_is_like(heading, *name) || pz_span_is_like(bare_heading(heading), *name);
        }
        if (is_match && i != book->name && i != book->other && !name_matches(heading, identities)) {
            book->scores = i;
            matches++;
        }
    }
    if (matches == 1) {
        return PZ_OK;
    }
    return pz_fail(error, PZ_INVALID,
                   "line %zu has %s column for scores named \"%.60s\"; give the whole heading of "
                   "one with --column",
                   book->header->line, matches ? "more than one" : "no", names[0]);
}

static const sheet_row *end_of_rows(const gradebook *book) {
    return book->table.rows + book->table.count;
}

static bool is_points_row(const gradebook *book, const sheet_row *row) {
    return pz_span_is_like(sheet_text(row, book->name), "Points Possible");
}

static bool is_student_row(const gradebook *book, const sheet_row *row) {
    pz_span other = sheet_text(row, book->other);
    return other.size && !pz_span_is_like(other, book->layout->other) && !is_points_row(book, row);
}

/* In a row with too few or too many cells, the score could land under another heading. */
static pz_status check_rows(gradebook *book, pz_error *error) {
    size_t maximums = column_named(book->header, "Maximum grade"), width = book->header->count;
    while (width > book->scores + 1 && !sheet_text(book->header, width - 1).size) {
        width--;
    }
    for (const sheet_row *row = book->header + 1; row < end_of_rows(book); row++) {
        if (is_points_row(book, row)) {
            book->maximum = sheet_text(row, book->scores);
        } else if (is_student_row(book, row)) {
            if (row->count < width || sheet_text(row, book->header->count).size) {
                return pz_fail(error, PZ_INVALID, "line %zu has %zu cells where line %zu has %zu",
                               row->line, row->count, book->header->line, book->header->count);
            }
            book->maximum = maximums == NOWHERE ? book->maximum : sheet_text(row, maximums);
        }
    }
    return PZ_OK;
}

pz_status gradebook_read(scratch *memory, pz_span text, const assignment *task, const char *column,
                         gradebook **out, pz_error *error) {
    gradebook *book = *out = scratch_allocate(memory, 1, sizeof *book);
    if (!book) {
        return pz_fail(error, PZ_NO_MEMORY, "too little memory to read it");
    }
    *book = (gradebook){memory, text, .points = assignment_points(task)};
    if (!read_table(book, error)) {
        return PZ_INVALID;
    }
    column = column ? column : book->layout->scores;
    pz_status status =
        find_scores(book, column ? WORDS(column) : WORDS(task->name, task->title), error);
    return status == PZ_OK ? check_rows(book, error) : status;
}

static bool is_same(pz_span first, pz_span second) {
    return first.size == second.size && strncasecmp(first.data, second.data, first.size) == 0;
}

static bool has_full_name(const gradebook *book, const sheet_row *row, pz_span person) {
    pz_span first = sheet_text(row, book->name), last = sheet_text(row, book->other);
    return person.size == first.size + 1 + last.size && person.data[first.size] == ' ' &&
           is_same((pz_span){person.data, first.size}, first) &&
           is_same(pz_span_after(person, first.size + 1), last);
}

static bool is_row_of(const gradebook *book, const sheet_row *row, const entry_name *name) {
    if (name->number.size && name->style == book->layout->numbered_by) {
        pz_span number = sheet_text(row, book->other); /* "1001", or "Participant 1001" */
        const char *space = memrchr(number.data, ' ', number.size);
        number = pz_span_after(number, space ? (size_t)(space + 1 - number.data) : 0);
        double read = 0, wanted = 0; /* A spreadsheet may have saved it as 1001.0. */
        return pz_span_to_number(number, &read) && pz_span_to_number(name->number, &wanted) &&
               read == wanted;
    }
    for (size_t i = 0; i < row->count && i < book->header->count; i++) {
        pz_span cell = row->cells[i].text, rest = cell;
        if ((is_same(cell, name->person) || is_same(pz_span_cut(&rest, '@'), name->person)) &&
            name_matches(book->header->cells[i].text, identities)) {
            return true;
        }
    }
    return book->layout->is_other_a_name && has_full_name(book, row, name->person);
}

/* The students who match a row. */
typedef struct {
    const student *latest;
    size_t count;
    bool is_in_doubt; /* one of them matches another row too */
} claim;

static void claim_rows(const gradebook *book, const student *one, claim *claims, pz_text *remarks) {
    claim *first = NULL;
    for (const sheet_row *row = book->header + 1; row < end_of_rows(book); row++) {
        if (is_student_row(book, row) && is_row_of(book, row, &one->entries->name)) {
            claim *found = &claims[row - book->table.rows];
            found->latest = one;
            found->count++;
            if (first) {
                first->is_in_doubt = found->is_in_doubt = true;
            }
            first = first ? first : found;
        }
    }
    if (!first) {
        pz_text_printf(remarks, "%s: no row matches", student_shown(book->memory, one));
        if (one->has_score) {
            pz_text_printf(remarks, "; the score is %.10g", points_of(one->marks));
        }
        pz_text_add_char(remarks, '\n');
    }
}

/* NULL if the row can take its student's score. */
static const char *obstacle(const gradebook *book, const sheet_row *row, const claim *found) {
    if (found->count == 0) {
        return "no submission";
    }
    const char *shown = student_shown(book->memory, found->latest);
    if (found->count > 1) {
        return scratch_printf(book->memory, "%s and another submission both match", shown);
    }
    if (found->is_in_doubt) {
        return scratch_printf(book->memory, "%s matches another row too", shown);
    }
    if (pz_span_is_like(sheet_text(row, book->scores), "EX")) {
        return "excused";
    }
    return found->latest->has_score ? NULL : "no score";
}

static void remark_on_row(const gradebook *book, const sheet_row *row, const char *why,
                          pz_text *remarks) {
    pz_text_printf(remarks, "line %zu, ", row->line);
    pz_text_add_printable(remarks, sheet_text(row, book->name), MAX_SHOWN);
    if (book->layout->is_other_a_name) {
        pz_text_add_char(remarks, ' ');
        pz_text_add_printable(remarks, sheet_text(row, book->other), MAX_SHOWN);
    }
    pz_text_printf(remarks, ", is left as it was: %s\n", why);
}

/* That of the maximum, as in 20,00. */
static char decimal_mark(const gradebook *book) {
    pz_span maximum = book->maximum;
    return maximum.size > 3 && maximum.data[maximum.size - 3] == ',' ? ',' : '.';
}

static void write_score(const gradebook *book, uint64_t marks, pz_text *out) {
    char number[32];
    snprintf(number, sizeof number, "%.10g", points_of(marks));
    char *point = strchr(number, '.');
    if (point && decimal_mark(book) == ',') {
        *point = ',';
        pz_text_printf(out, "\"%s\"", number);
    } else {
        pz_text_add(out, number);
    }
}

void gradebook_fill(const gradebook *book, const roster *class, pz_text *out, pz_text *remarks) {
    claim *claims = scratch_allocate(book->memory, book->table.count, sizeof *claims);
    if (!claims) {
        out->failed = true;
        return;
    }
    for (size_t i = 0; i < class->count; i++) {
        claim_rows(book, &class->students[i], claims, remarks);
    }
    pz_span rest = book->text;
    for (const sheet_row *row = book->header + 1; row < end_of_rows(book); row++) {
        if (!is_student_row(book, row)) {
            continue;
        }
        const claim *found = &claims[row - book->table.rows];
        const char *why = obstacle(book, row, found);
        if (why) {
            remark_on_row(book, row, why, remarks);
            continue;
        }
        pz_span old = row->cells[book->scores].bytes;
        size_t before = (size_t)(old.data - rest.data);
        pz_text_add_span(out, (pz_span){rest.data, before});
        write_score(book, found->latest->marks, out);
        rest = pz_span_after(rest, before + old.size);
    }
    pz_text_add_span(out, rest);
    pz_numeral maximum;
    if (pz_numeral_read(book->maximum, decimal_mark(book), &maximum) &&
        maximum.value != book->points) {
        pz_text_printf(remarks, "the column is out of %.10g, but the scores are out of %.10g\n",
                       maximum.value, book->points);
    }
}
