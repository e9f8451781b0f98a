/* Finds a CSV file's header below any titles, and with it the separator and the columns. */
#include "core/quadtree/files/csv_header.h"

#include <string.h>

#include "core/formats/lines.h"
#include "core/quadtree/files/csv_numbered.h"
#include "core/quadtree/files/wkt.h"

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
    /* A single column of WKT has no separator. Its first line may be a header. */
    pz_lines lines = {text};
    pz_span line;
    pz_wkt_point point;
    for (int tried = 0; tried < 2 && pz_lines_next_filled(&lines, &line); tried++) {
        if (pz_wkt_read_point(line, &point)) {
            return true;
        }
    }
    return declared_separator(text) != 0;
}

/* Reads a row as if it were the header. One that is not CSV has no width. */
static pz_csv_header try_row(pz_csv csv, const pz_point_import *import, pz_text *name) {
    pz_csv_header header = {.rows = csv, .names = csv, .line = csv.line};
    pz_column_search names = {import->columns};
    size_t beyond = csv.rest.size > MAX_HEADER_SIZE ? csv.rest.size - MAX_HEADER_SIZE : 0;
    header.rows.rest.size -= beyond;
    for (pz_csv_cell cell = {0}; !cell.ends_row && !name->failed; header.width++) {
        if (pz_csv_next(&header.rows, &cell, NULL) != PZ_OK || (beyond && !header.rows.rest.size)) {
            return (pz_csv_header){0};
        }
        pz_text_clear(name);
        pz_csv_read_text(cell, true, name);
        pz_columns_consider(&names, pz_text_span(name));
    }
    pz_columns_choose(&names, header.columns);
    header.rows.rest.size += beyond;
    size_t size = csv.rest.size - header.rows.rest.size;
    header.ends_in_cr = size > 1 && memchr(csv.rest.data + size - 2, '\r', 2);
    return header;
}

enum { BOTH_LOOSELY = 2, BOTH_EXACTLY };

/* How many coordinates the row names. Exact names count for more, since a title can mention
 * latitude and longitude too. */
static int rank_of(const pz_csv_header *header) {
    pz_column_fit x = header->columns[PZ_COLUMN_X].fit;
    pz_column_fit y = header->columns[PZ_COLUMN_Y].fit;
    return x > PZ_FIT_LOOSE && y > PZ_FIT_LOOSE ? BOTH_EXACTLY : (x > 0) + (y > 0);
}

static bool is_likelier(const pz_csv_header *one, const pz_csv_header *other) {
    int lead = rank_of(one) - rank_of(other);
    return lead > 0 || (lead == 0 && one->width > 1 && other->width <= 1);
}

/* The rows of a file that may matter before its points are read. */
typedef struct {
    pz_csv_header named; /* the likeliest header by its names */
    pz_span shown;       /* and its text */
    pz_csv_start start;
} candidates;

static void search(pz_span text, const pz_point_import *import, pz_text *name, candidates *found) {
    char known[] = {import->separator, '\0'};
    pz_lines lines = {text};
    pz_span line;
    pz_csv top = {0};
    for (size_t tried = 0; tried < MAX_TITLE_LINES;) {
        pz_csv csv = {lines.rest, lines.number + 1};
        bool is_named = rank_of(&found->named) == BOTH_EXACTLY && import->header != PZ_ABSENT;
        if (is_named || !pz_lines_next(&lines, &line)) {
            return;
        }
        if (pz_span_trim(line).size == 0) {
            continue;
        }
        tried++;
        if (!known[0] && declared_separator(line)) {
            known[0] = declared_separator(line);
            continue;
        }
        top = top.line ? top : csv;
        for (const char *each = known[0] ? known : TRIED_SEPARATORS; *each && !name->failed;
             each++) {
            csv.separator = *each;
            pz_csv_header header = try_row(csv, import, name);
            if (header.width > 0) {
                pz_csv_consider_start(&found->start, top, csv, import);
            }
            if (!found->shown.data || is_likelier(&header, &found->named)) {
                header.above = (pz_csv){{text.data, text.size - csv.rest.size}, 1, *each};
                header.line = csv.line;
                found->named = header;
                found->shown = line;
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
                   "line %zu (%.*s) names no column %s%.*s; give its name or number with ?%s=, "
                   "or add a header like x,y,label%s",
                   header->line, size, shown.data, wanted ? "" : "for ",
                   pz_excerpt_size(name, SHOWN_NAME_SIZE), name.data, import->parameter,
                   header->width > 1 ? "" : "; ?separator= says what parts the cells");
}

static pz_status refuse_doubtful_header(pz_point_import *import, size_t line) {
    import->parameter = "header";
    return pz_fail(&import->error, PZ_INVALID,
                   "line %zu could be a point or a header; add ?header=false, or ?header=true with "
                   "?x_column= and ?y_column=",
                   line);
}

/* Starts at the first point, or at the header above it. */
static pz_csv_header header_at(const pz_csv_start *start, const pz_point_import *import,
                               pz_text *name) {
    if (start->has_header) {
        return try_row(start->first, import, name);
    }
    pz_csv_header header = {.rows = start->first, .line = start->first.line, .width = start->width};
    memcpy(header.columns, start->columns, sizeof header.columns);
    header.ends_in_cr = try_row(start->first, import, name).ends_in_cr;
    return header;
}

/* Decides between the row with the best names and the first row of numbers. */
static pz_status decide(const candidates *found, pz_point_import *import, pz_text *name,
                        pz_csv_header *header) {
    const pz_csv_start *start = &found->start;
    bool is_by_number = pz_csv_column_number(import, PZ_COLUMN_X) > 0 &&
                        pz_csv_column_number(import, PZ_COLUMN_Y) > 0;
    bool is_named = rank_of(&found->named) >= BOTH_LOOSELY && import->header != PZ_ABSENT;
    *header = found->named;
    if (!start->width && import->header == PZ_ABSENT) {
        import->parameter = "x_column";
        return pz_fail(&import->error, PZ_INVALID,
                       "which columns hold x and y is not certain; give their numbers, from 1, "
                       "with ?x_column= and ?y_column=");
    }
    if (!start->width || (is_named && (!is_by_number || header->line < start->point_line))) {
        return PZ_OK;
    }
    if (is_named && header->line == start->point_line && start->first.line == header->line) {
        /* The numbers asked for are also the cells of this row. */
        bool is_header = import->header == PZ_PRESENT || start->counts_from_zero;
        return is_header ? PZ_OK : refuse_doubtful_header(import, header->line);
    }
    if (start->is_doubtful && import->header == PZ_INFERRED) {
        return refuse_doubtful_header(import, start->point_line);
    }
    *header = header_at(start, import, name);
    return PZ_OK;
}

static void hand_over_names(const pz_csv_header *header, pz_point_import *import, pz_text *name) {
    pz_csv csv = header->names;
    for (pz_csv_cell cell = {0}; csv.rest.size && !cell.ends_row;) {
        if (pz_csv_next(&csv, &cell, NULL) != PZ_OK || name->failed) {
            return;
        }
        pz_text_clear(name);
        pz_csv_read_text(cell, true, name);
        import->take_name(import, name->size ? pz_text_span(name) : pz_span_of(""));
    }
}

pz_status pz_csv_find_header(pz_span text, pz_point_import *import, pz_csv_header *header) {
    pz_text name = {.memory = import->memory};
    candidates found = {0};
    *header = (pz_csv_header){0};
    search(text, import, &name, &found);
    pz_status status = found.shown.data
                           ? decide(&found, import, &name, header)
                           : pz_fail(&import->error, PZ_INVALID,
                                     "the file has no rows; start it with a header like x,y,label");
    for (pz_column_role role = 0; role < PZ_COLUMN_ROLES && status == PZ_OK; role++) {
        size_t number = pz_csv_column_number(import, role);
        if (!header->columns[role].fit && number > 0 && number <= header->width) {
            header->columns[role] = (pz_column_choice){PZ_FIT_LOOSE, number - 1};
        }
    }
    pz_columns_keep_apart(import->columns, header->columns);
    for (pz_column_role role = 0; role < PZ_COLUMN_ROLES && status == PZ_OK; role++) {
        status = check_column(header, role, found.shown, import);
    }
    if (status == PZ_OK) {
        hand_over_names(header, import, &name);
    }
    status = name.failed ? PZ_NO_MEMORY : status;
    pz_text_free(&name);
    return status;
}
