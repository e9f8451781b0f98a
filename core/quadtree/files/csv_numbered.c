/* Looks at what the cells of a row hold, where csv_header.c looks at what they are called. */
#include "core/quadtree/files/csv_numbered.h"

#include <math.h>
#include <string.h>

#include "core/formats/lines.h"
#include "core/formats/numeral.h"
#include "core/quadtree/files/wkt.h"

typedef struct {
    size_t width;
    size_t numbers, texts; /* how many cells hold each */
    size_t counted;        /* the cells that hold 0, 1, 2 and so on, in turn */
    size_t asked_numbers;  /* of the columns asked for as x and y, how many hold a coordinate */
    size_t asked_names;    /* and how many could hold a name */
    bool is_no_header;     /* it has a fraction or WKT */
    pz_column_choice columns[PZ_COLUMN_ROLES]; /* its first two numbers, and a text */
} row_shape;

size_t pz_csv_column_number(const pz_point_import *import, pz_column_role role) {
    int64_t number = 0;
    bool is_number =
        import->columns[role].data && pz_span_to_integer(import->columns[role], &number);
    return is_number && number > 0 && number <= INT32_MAX ? (size_t)number : 0;
}

static void add_cell(row_shape *shape, pz_span text, const pz_point_import *import) {
    pz_column_choice column = {PZ_FIT_LOOSE, shape->width++};
    pz_numeral numeral;
    pz_wkt_point point;
    bool is_number = pz_numeral_read(text, '.', &numeral) || pz_numeral_read(text, ',', &numeral);
    bool is_wkt = !is_number && pz_wkt_read_point(text, &point);
    if (is_wkt) {
        column.family = PZ_NAME_WKT;
        shape->columns[PZ_COLUMN_X] = shape->columns[PZ_COLUMN_Y] = column;
        shape->numbers += 2;
        shape->is_no_header = true;
    } else if (is_number) {
        shape->counted +=
            numeral.value == (double)shape->counted && !memchr(text.data, '.', text.size);
        shape->is_no_header |= numeral.value != floor(numeral.value);
        if (shape->numbers++ <= PZ_COLUMN_Y) {
            shape->columns[shape->numbers - 1] = column;
        }
    } else if (text.size) {
        shape->texts++;
        shape->columns[PZ_COLUMN_LABEL] = column;
    }
    for (pz_column_role role = PZ_COLUMN_X; role <= PZ_COLUMN_Y; role++) {
        if (pz_csv_column_number(import, role) == shape->width) {
            shape->asked_numbers += is_number || is_wkt;
            shape->asked_names +=
                !pz_coordinate_is_missing(text) && !strchr("+-.0123456789", text.data[0]);
        }
    }
}

static row_shape shape_of(pz_csv row, const pz_point_import *import) {
    row_shape shape = {0};
    for (pz_csv_cell cell = {0}; !cell.ends_row;) {
        if (pz_csv_next(&row, &cell, NULL) != PZ_OK) {
            return (row_shape){0};
        }
        add_cell(&shape, pz_span_trim(cell.text), import);
    }
    return shape;
}

/* Finds the header of the point in `start`: the nearest row above that has names for x and y. Rows
 * between the two, or above a point with no header, are read as points and so are never lost. */
static void look_above(pz_csv_start *start, pz_csv row, const pz_point_import *import) {
    pz_lines lines = {start->first.rest, start->first.line - 1};
    pz_csv line = start->first;
    start->has_header = import->header == PZ_PRESENT;
    while (import->header != PZ_ABSENT && lines.number + 1 < row.line) {
        pz_csv above = {lines.rest, lines.number + 1, row.separator};
        pz_lines_next(&lines, &line.rest);
        row_shape shape = shape_of(line, import);
        if (shape.width > 1 && shape.asked_names > 0) {
            start->first = above;
            start->has_header = true;
        }
    }
}

void pz_csv_consider_start(pz_csv_start *start, pz_csv top, pz_csv row,
                           const pz_point_import *import) {
    if (start->width && start->point_line < row.line) {
        return;
    }
    bool is_asked = import->columns[PZ_COLUMN_X].data || import->columns[PZ_COLUMN_Y].data;
    bool may_guess =
        import->header == PZ_ABSENT || (import->header == PZ_INFERRED && top.line == row.line);
    row_shape shape = shape_of(row, import);
    if (is_asked ? shape.asked_numbers < 2 : !may_guess || shape.numbers != 2 || shape.texts > 1) {
        return;
    }
    top.separator = row.separator;
    *start = (pz_csv_start){shape.width, row.line, top,
                            .counts_from_zero = shape.counted == shape.numbers &&
                                                shape.counted > 1 && !shape.texts};
    /* With a text, whole numbers could be names, as in town,2020,2021. */
    start->is_doubtful =
        top.line == row.line &&
        (start->counts_from_zero || (!is_asked && shape.texts && !shape.is_no_header));
    if (is_asked) {
        look_above(start, row, import);
        return;
    }
    memcpy(start->columns, shape.columns, sizeof start->columns);
    if (import->columns[PZ_COLUMN_LABEL].data) {
        start->columns[PZ_COLUMN_LABEL] = (pz_column_choice){0};
    }
}
