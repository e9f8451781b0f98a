/* Finds a CSV file's header below any titles, and with it the separator and the columns. */
#include "core/quadtree/files/csv_header.h"

#include <string.h>

#include "core/formats/lines.h"

enum {
    MAX_TITLE_LINES = 100,   /* each is read once for each separator */
    MAX_HEADER_SIZE = 65536, /* and this bounds the cost of each reading */
    SHOWN_SIZE = 60,         /* of a header, in a message */
    SHOWN_NAME_SIZE = 30,    /* of a column's name, likewise */
};

/* A colon is too common in titles to be tried unless the file names it. */
#define TRIED_SEPARATORS ",;\t|"
#define DECLARED_SEPARATORS TRIED_SEPARATORS ":"

/* The separator that a line like `sep=;` names, or 0. */
static char declared_separator(pz_span line) {
    line = pz_span_after(line, line.size && line.data[0] == '"');
    if (!pz_span_is_like(pz_span_cut(&line, '='), "sep") || line.size == 0 ||
        !strchr(DECLARED_SEPARATORS, line.data[0])) {
        return 0;
    }
    return line.data[0];
}

bool pz_points_is_csv(pz_span text) {
    text = pz_span_trim(text);
    if (text.size == 0 || text.data[0] == '<') {
        return false;
    }
    for (const char *separator = TRIED_SEPARATORS; *separator; separator++) {
        if (memchr(text.data, *separator, text.size)) {
            return true;
        }
    }
    return declared_separator(text) != 0;
}

/* Reads a row as if it were the header. One that is not CSV has no width. */
static pz_csv_header try_row(pz_csv csv, const pz_point_import *import, pz_text *name) {
    pz_csv_header header = {.rows = csv, .line = csv.line};
    size_t beyond = csv.rest.size > MAX_HEADER_SIZE ? csv.rest.size - MAX_HEADER_SIZE : 0;
    header.rows.rest.size -= beyond;
    for (pz_csv_cell cell = {0}; !cell.ends_row && !name->failed; header.width++) {
        if (pz_csv_next(&header.rows, &cell, NULL) != PZ_OK || (beyond && !header.rows.rest.size)) {
            return (pz_csv_header){0};
        }
        pz_text_clear(name);
        pz_csv_read_text(cell, true, name);
        for (pz_column_role role = 0; role < PZ_COLUMN_ROLES; role++) {
            pz_column_choice *choice = &header.columns[role];
            if (pz_column_consider(choice, role, import->columns[role], pz_text_span(name))) {
                choice->index = header.width;
            }
        }
    }
    header.rows.rest.size += beyond;
    size_t size = csv.rest.size - header.rows.rest.size;
    header.ends_in_cr = size > 1 && memchr(csv.rest.data + size - 2, '\r', 2);
    return header;
}

static int coordinates_named(const pz_csv_header *header) {
    return (header->columns[PZ_COLUMN_X].fit > 0) + (header->columns[PZ_COLUMN_Y].fit > 0);
}

static bool is_likelier(const pz_csv_header *one, const pz_csv_header *other) {
    int lead = coordinates_named(one) - coordinates_named(other);
    return lead > 0 || (lead == 0 && one->width > 1 && other->width <= 1);
}

/* Leaves the likeliest row in `best`, and its text in `shown`. */
static void search(pz_span text, const pz_point_import *import, pz_text *name, pz_csv_header *best,
                   pz_span *shown) {
    char known[] = {import->separator, '\0'};
    pz_lines lines = {text};
    pz_span line;
    for (size_t tried = 0; tried < MAX_TITLE_LINES && coordinates_named(best) < 2;) {
        pz_csv csv = {lines.rest, lines.number + 1};
        if (!pz_lines_next(&lines, &line)) {
            return;
        }
        if (line.size == 0) {
            continue;
        }
        tried++;
        if (!known[0] && declared_separator(line)) {
            known[0] = declared_separator(line);
            continue;
        }
        for (const char *each = known[0] ? known : TRIED_SEPARATORS; *each && !name->failed;
             each++) {
            csv.separator = *each;
            pz_csv_header header = try_row(csv, import, name);
            if (!shown->data || is_likelier(&header, best)) {
                header.above = (pz_csv){{text.data, text.size - csv.rest.size}, 1, *each};
                header.line = csv.line;
                *best = header;
                *shown = line;
            }
        }
    }
}

static pz_status check_column(const pz_csv_header *header, pz_column_role role, pz_span shown,
                              pz_point_import *import) {
    static const char *const roles[] = {"x", "y", "the label"};
    const pz_column_choice *choice = &header->columns[role];
    const char *wanted = import->columns[role].data;
    bool is_optional = role == PZ_COLUMN_LABEL && !wanted;
    if (!choice->is_tied && (choice->fit || is_optional)) {
        return PZ_OK;
    }
    import->parameter = pz_column_parameter(role);
    int size = pz_excerpt_size(shown, SHOWN_SIZE);
    if (choice->is_tied) {
        return pz_fail(&import->error, PZ_INVALID,
                       "line %zu (%.*s) has several columns that could hold %s; name one with "
                       "?%s=, or rename the others",
                       header->line, size, shown.data, roles[role], import->parameter);
    }
    pz_span name = pz_span_of(wanted ? wanted : roles[role]);
    return pz_fail(&import->error, PZ_INVALID,
                   "line %zu (%.*s) names no column %s%.*s; name one with ?%s=, or start the file "
                   "with a header like x,y,label%s",
                   header->line, size, shown.data, wanted ? "" : "for ",
                   pz_excerpt_size(name, SHOWN_NAME_SIZE), name.data, import->parameter,
                   header->width > 1 ? "" : "; ?separator= says what parts the cells");
}

pz_status pz_csv_find_header(pz_span text, pz_point_import *import, pz_csv_header *header) {
    pz_text name = {.memory = import->memory};
    pz_span shown = {0};
    *header = (pz_csv_header){0};
    search(text, import, &name, header, &shown);
    pz_status status = name.failed ? PZ_NO_MEMORY : PZ_OK;
    pz_text_free(&name);
    if (status == PZ_OK && !shown.data) {
        return pz_fail(&import->error, PZ_INVALID,
                       "the file has no rows; start it with a header like x,y,label");
    }
    for (pz_column_role role = 0; role < PZ_COLUMN_ROLES && status == PZ_OK; role++) {
        status = check_column(header, role, shown, import);
    }
    return status;
}
