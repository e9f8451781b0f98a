/* Reads the rows of a CSV file of points, and infers the decimal mark from them. */
#include <math.h>
#include <string.h>

#include "core/formats/lines.h"
#include "core/formats/numeral.h"
#include "core/quadtree/files/csv_header.h"
#include "core/quadtree/files/totals.h"
#include "core/quadtree/files/wkt.h"

enum {
    SHOWN_SIZE = 40,      /* of a cell, in a message */
    TWO_GROUPS = 1000000, /* the least number with two thousands marks */
};

typedef struct {
    size_t line;
    size_t width;    /* up to its last cell that holds anything */
    size_t filled;   /* how many cells do */
    pz_span heading; /* as `pz_totals_row` has it */
    bool is_last;    /* of those that hold anything; set only where rows are taken */
    pz_csv_cell cells[PZ_COLUMN_ROLES];
} csv_row;

typedef struct {
    pz_point_import *import;
    pz_csv_header header;
    char decimal;
    bool may_group; /* 1,234 is known to mean 1234 */
    pz_text label;
    pz_totals totals;
} csv_reader;

static pz_status next_row(pz_csv *csv, const pz_csv_header *header, csv_row *row, pz_error *error) {
    *row = (csv_row){csv->line};
    pz_csv_cell cell = {0};
    for (size_t index = 0; !cell.ends_row; index++) {
        pz_status status = pz_csv_next(csv, &cell, error);
        if (status != PZ_OK) {
            return status;
        }
        if (pz_span_trim(cell.text).size) {
            row->width = index + 1;
            row->filled++;
            bool is_heading = !row->heading.size && (uint8_t)cell.text.data[0] >= 'A';
            row->heading = is_heading ? cell.text : row->heading;
        }
        for (pz_column_role role = 0; role < PZ_COLUMN_ROLES; role++) {
            if (header->columns[role].fit && header->columns[role].index == index) {
                row->cells[role] = cell;
            }
        }
    }
    return PZ_OK;
}

static bool read_cell(const csv_row *row, pz_column_role role, char decimal, pz_numeral *numeral) {
    return pz_numeral_read(pz_span_trim(row->cells[role].text), decimal, numeral);
}

static bool is_number(const csv_row *row, pz_column_role role) {
    pz_numeral numeral;
    return read_cell(row, role, '.', &numeral) || read_cell(row, role, ',', &numeral);
}

static char other_mark(char decimal) {
    return decimal == '.' ? ',' : '.';
}

/* The first number that can be read only one way settles the decimal mark. */
static pz_status find_decimal(csv_reader *in) {
    pz_csv csv = in->header.rows;
    csv_row row;
    in->decimal = csv.separator == ';' ? ',' : '.';
    while (csv.rest.size && next_row(&csv, &in->header, &row, NULL) == PZ_OK) {
        if (!pz_may_continue(in->import->memory, row.line)) {
            return PZ_NO_MEMORY;
        }
        for (pz_column_role role = PZ_COLUMN_X; role <= PZ_COLUMN_Y; role++) {
            pz_numeral numeral;
            bool fits_point = read_cell(&row, role, '.', &numeral);
            if (fits_point != read_cell(&row, role, ',', &numeral)) {
                in->decimal = fits_point ? '.' : ',';
                return PZ_OK;
            }
        }
    }
    return PZ_OK;
}

/* Whether some number, like 1,234.5, clearly has a thousands separator. */
static bool shows_grouping(const csv_reader *in) {
    pz_csv csv = in->header.rows;
    csv_row row;
    while (csv.rest.size && next_row(&csv, &in->header, &row, NULL) == PZ_OK) {
        for (pz_column_role role = PZ_COLUMN_X; role <= PZ_COLUMN_Y; role++) {
            pz_numeral numeral;
            if (read_cell(&row, role, in->decimal, &numeral) && numeral.is_grouped &&
                !read_cell(&row, role, other_mark(in->decimal), &numeral)) {
                return true;
            }
        }
    }
    return false;
}

static pz_status refuse_cell(const csv_reader *in, const csv_row *row, pz_column_role role,
                             const char *reason) {
    pz_span text = row->cells[role].text;
    return pz_fail(&in->import->error, PZ_INVALID, "line %zu has \"%.*s\" for %c, %s", row->line,
                   pz_excerpt_size(text, SHOWN_SIZE), text.size ? text.data : "", "xy"[role],
                   reason);
}

/* Why a cell is not a number with either decimal mark, and how to fix it. */
static const char *why_not_a_number(const csv_row *row, pz_column_role role) {
    static const char degree_sign[] = "\xC2\xB0";
    pz_span text = pz_span_trim(row->cells[role].text);
    if (text.size == 0) {
        return row->width == 1 ? "and only its first cell is filled; use the header's separator, "
                                 "fill in the row, or add ?skip_invalid=true"
                               : "an empty cell; fill it in, or add ?skip_invalid=true";
    }
    for (; text.size > 1; text = pz_span_after(text, 1)) {
        if (memcmp(text.data, degree_sign, sizeof degree_sign - 1) == 0) {
            return "which has a degree sign; write plain decimal degrees, negative for south and "
                   "west";
        }
    }
    return "which is not a finite number; correct it, or add ?skip_invalid=true";
}

/* A spreadsheet with decimal commas opens 50.937531 as a whole number, and saves 50.937.531. */
static bool has_lost_its_decimals(const csv_reader *in, pz_column_role role, pz_numeral numeral) {
    return !in->import->decimal && in->header.columns[role].family == PZ_NAME_DEGREES &&
           numeral.is_grouped && fabs(numeral.value) >= TWO_GROUPS;
}

/* For an error that ?decimal= can resolve. */
static pz_status refuse_mark(const csv_reader *in, const csv_row *row, pz_column_role role,
                             const char *reason) {
    in->import->parameter = "decimal";
    return refuse_cell(in, row, role, reason);
}

/* The same, where the row may be right, so that skipping it would lose a point. */
static pz_status refuse_doubtful(const csv_reader *in, const csv_row *row, pz_column_role role,
                                 const char *reason) {
    in->import->is_file_at_fault = true;
    return refuse_mark(in, row, role, reason);
}

static pz_status refuse_unreadable(const csv_reader *in, const csv_row *row, pz_column_role role) {
    if (!is_number(row, role)) {
        return refuse_cell(in, row, role, why_not_a_number(row, role));
    }
    return refuse_mark(in, row, role,
                       "which has another decimal mark than the file; use one mark throughout, "
                       "and name it with ?decimal=point or ?decimal=comma");
}

static pz_status read_coordinate(csv_reader *in, const csv_row *row, pz_column_role role,
                                 double *coordinate) {
    pz_numeral numeral;
    if (!read_cell(row, role, in->decimal, &numeral)) {
        return refuse_unreadable(in, row, role);
    }
    if (has_lost_its_decimals(in, role, numeral)) {
        return refuse_doubtful(
            in, row, role,
            "too large for degrees: a spreadsheet may have taken the decimal mark "
            "for thousands; reopen the original as text, or keep the number with "
            "?decimal=");
    }
    if (numeral.is_grouped && !in->may_group && !shows_grouping(in)) {
        return refuse_doubtful(
            in, row, role,
            "whose mark may set apart decimals or thousands; say which mark is the "
            "decimal one with ?decimal=point or ?decimal=comma");
    }
    in->may_group |= numeral.is_grouped;
    *coordinate = numeral.value;
    return PZ_OK;
}

/* "" is an empty label, unless numbers are quoted too: then it means no label. */
static pz_span read_label(csv_reader *in, const csv_row *row) {
    pz_csv_cell cell = row->cells[PZ_COLUMN_LABEL];
    if (cell.text.size == 0) {
        return cell.is_quoted && !row->cells[PZ_COLUMN_X].is_quoted ? pz_span_of("") : (pz_span){0};
    }
    pz_text_clear(&in->label);
    pz_csv_read_text(cell, in->header.ends_in_cr, &in->label);
    return pz_text_span(&in->label);
}

static pz_status read_position(csv_reader *in, const csv_row *row, pz_point *position) {
    const pz_column_choice *columns = in->header.columns;
    pz_wkt_point point;
    if (columns[PZ_COLUMN_X].index == columns[PZ_COLUMN_Y].index &&
        pz_wkt_read_point(row->cells[PZ_COLUMN_X].text, &point)) {
        in->import->is_geographic |= point.is_geographic;
        *position = point.position;
        return PZ_OK;
    }
    if (columns[PZ_COLUMN_X].family == PZ_NAME_WKT && !is_number(row, PZ_COLUMN_X)) {
        return refuse_cell(
            in, row, PZ_COLUMN_X,
            "which is not like POINT (6.9 50.9); correct it, or add ?skip_invalid=true");
    }
    pz_status status = read_coordinate(in, row, PZ_COLUMN_X, &position->x);
    return status == PZ_OK ? read_coordinate(in, row, PZ_COLUMN_Y, &position->y) : status;
}

/* A row that ends before these cells is faulty instead: it may have another separator. */
static bool has_no_position(const csv_row *row) {
    pz_span x = row->cells[PZ_COLUMN_X].text;
    pz_span y = row->cells[PZ_COLUMN_Y].text;
    return (x.data || y.data) && pz_coordinate_is_missing(x) && pz_coordinate_is_missing(y);
}

static pz_status take_point(csv_reader *in, const csv_row *row, pz_quadtree_item item) {
    pz_point_import *import = in->import;
    pz_totals_row summary = {item.position, row->heading, row->filled == 2, in->header.width > 2};
    pz_totals_verdict verdict =
        import->totals == PZ_ABSENT ? PZ_ROW_IS_POINT : pz_totals_judge(&in->totals, summary);
    if (verdict == PZ_ROW_IS_TOTALS) {
        return pz_import_skip(import, row->line);
    }
    if (verdict == PZ_ROW_MAY_BE_TOTALS && row->is_last) {
        import->parameter = "totals";
        import->is_file_at_fault = true;
        return pz_fail(&import->error, PZ_INVALID,
                       "line %zu could be a point or a row of totals; leave it out with "
                       "?totals=true, or keep it with ?totals=false",
                       row->line);
    }
    pz_totals_add(&in->totals, item.position);
    pz_error cause;
    pz_status status = import->take(import, item, &cause);
    return status == PZ_OK
               ? PZ_OK
               : pz_fail(&import->error, status, "line %zu %s", row->line, cause.message);
}

static pz_status take_row(csv_reader *in, const csv_row *row) {
    pz_error *error = &in->import->error;
    if (row->is_last && in->import->totals == PZ_PRESENT) {
        return pz_import_skip(in->import, row->line);
    }
    if (row->width > in->header.width) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu has %zu cells, but line %zu has %zu; put quotes around a cell "
                       "that holds the separator",
                       row->line, row->width, in->header.line, in->header.width);
    }
    if (has_no_position(row)) {
        return pz_import_skip(in->import, row->line);
    }
    pz_quadtree_item item = {.label = read_label(in, row)};
    pz_status status = in->label.failed ? PZ_NO_MEMORY : read_position(in, row, &item.position);
    return status == PZ_OK ? take_point(in, row, item) : status;
}

/* Whether only empty rows are left. */
static bool is_at_end(pz_csv csv) {
    for (size_t i = 0; i < csv.rest.size; i++) {
        if (csv.rest.data[i] != csv.separator && !strchr(" \t\r\n\"", csv.rest.data[i])) {
            return false;
        }
    }
    return true;
}

/* Titles above the header are skipped, but a point there is an error. */
static pz_status check_titles(const csv_reader *in) {
    pz_lines lines = {in->header.above.rest};
    pz_csv csv = in->header.above;
    csv_row row;
    while (pz_lines_next(&lines, &csv.rest)) {
        if (next_row(&csv, &in->header, &row, NULL) == PZ_OK && is_number(&row, PZ_COLUMN_X) &&
            is_number(&row, PZ_COLUMN_Y)) {
            return pz_fail(&in->import->error, PZ_INVALID,
                           "line %zu holds a point, but the header is on line %zu; move the header "
                           "above it",
                           lines.number, in->header.line);
        }
    }
    return PZ_OK;
}

pz_status pz_points_read_csv(pz_span text, pz_point_import *import) {
    csv_reader in = {import, .decimal = import->decimal, .may_group = import->decimal != 0,
                     .label = {.memory = import->memory}};
    if (!pz_has_line_end(text)) {
        return pz_fail(&import->error, PZ_INVALID,
                       "the file is a single line; give it a header line, and a line a point");
    }
    pz_status status = pz_csv_find_header(text, import, &in.header);
    if (status == PZ_OK) {
        status = check_titles(&in);
    }
    if (status == PZ_OK && !in.decimal) {
        status = find_decimal(&in);
    }
    import->is_geographic = in.header.columns[PZ_COLUMN_X].family == PZ_NAME_DEGREES &&
                            in.header.columns[PZ_COLUMN_Y].family == PZ_NAME_DEGREES;
    pz_csv csv = in.header.rows;
    for (size_t round = 0; status == PZ_OK && csv.rest.size; round++) {
        csv_row row;
        status = pz_may_continue(import->memory, round)
                     ? next_row(&csv, &in.header, &row, &import->error)
                     : PZ_NO_MEMORY;
        if (status == PZ_OK && row.width > 0) {
            row.is_last = is_at_end(csv);
            status = pz_import_skip_if_invalid(import, take_row(&in, &row), row.line);
        }
    }
    pz_text_free(&in.label);
    return status;
}
