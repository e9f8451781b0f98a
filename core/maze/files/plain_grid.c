/* A plain grid, as grid.c and movingai.c write it: the meanings of legend.h, a character a cell,
 * and `?` for a line of text above or below the rows.
 *
 * A space may also be a margin, and editors drop those that end a line. So the look of the whole
 * grid decides where its rows begin and end. */
#include <string.h>

#include "core/maze/files/reading.h"

enum { LEAST_BOX_SIDE = 3 /* a wall, a cell and a wall */ };

/* What the first pass learns of the lines that are not blank. */
typedef struct {
    pz_lines rows; /* ends with the last row, and starts just before the first */
    size_t count;
    pz_span first, last;
    size_t least_indent, rightmost, longest; /* in columns from the start of the line */
    size_t uneven_line; /* the first whose trimmed size is not that of the first row, or 0 */
    bool is_ragged;     /* the lines differ in size, spaces and all */
    bool has_dots;
} survey;

/* Where the cells are in each line. */
typedef struct {
    enum {
        TRIMMED, /* drawn with dots: the spaces around a row are a margin */
        BOXED,   /* drawn with spaces, inside a wall: what is outside that is a margin */
        WHOLE,   /* every space is a cell */
    } style;
    size_t indent, width, height;
} frame;

static bool is_text(pz_span line) {
    return line.size && line.data[0] == PZ_UNKNOWN;
}

static size_t larger(size_t one, size_t other) {
    return one > other ? one : other;
}

static void survey_row(survey *grid, pz_span line, size_t number) {
    size_t indent = pz_maze_indent_of(line);
    size_t size = pz_span_trim(line).size;
    if (grid->count++ == 0) {
        grid->first = line;
        grid->least_indent = indent;
    }
    if (!grid->uneven_line && size != pz_span_trim(grid->first).size) {
        grid->uneven_line = number;
    }
    grid->is_ragged = grid->is_ragged || line.size != grid->first.size;
    grid->last = line;
    grid->least_indent = indent < grid->least_indent ? indent : grid->least_indent;
    grid->rightmost = larger(grid->rightmost, indent + size);
    grid->longest = larger(grid->longest, line.size);
    grid->has_dots = grid->has_dots || memchr(line.data, '.', line.size);
}

/* Skips text and empty lines above and below the grid. */
static survey survey_rows(pz_span text) {
    survey grid = {{text}};
    pz_lines lines = {text};
    const char *end = NULL;
    for (pz_span line; pz_lines_next(&lines, &line);) {
        bool is_row = line.size && !is_text(line);
        if (is_row) {
            end = line.data + line.size;
        }
        if (is_row && pz_span_trim(line).size) {
            survey_row(&grid, line, lines.number);
        } else if (!is_row && (!end || (line.size && !grid.count))) {
            grid.rows = lines;
            end = NULL;
        }
    }
    grid.rows.rest.size = end ? (size_t)(end - grid.rows.rest.data) : 0;
    return grid;
}

static bool spans_between_walls(pz_span line, size_t width) {
    line = pz_span_trim(line);
    return line.size == width && line.data[0] == '#' && line.data[width - 1] == '#';
}

static frame frame_of(const survey *grid) {
    size_t width = grid->rightmost - grid->least_indent;
    size_t trimmed = pz_span_trim(grid->first).size;
    /* In a full rectangle, a space above or below a cell is a cell too. */
    if (grid->has_dots && !grid->uneven_line && (grid->is_ragged || trimmed == width)) {
        return (frame){TRIMMED, .width = trimmed};
    }
    if (!grid->has_dots && width >= LEAST_BOX_SIDE && grid->count > 1 &&
        spans_between_walls(grid->first, width) && spans_between_walls(grid->last, width)) {
        return (frame){BOXED, grid->least_indent, width};
    }
    return (frame){WHOLE, .width = grid->longest};
}

/* Spaces above or below the rows are a row only where every space is a cell, and at the exact
 * width. */
static bool is_row_of_spaces(const survey *grid, const frame *shape, pz_span line) {
    bool may_be_short = shape->style == WHOLE && !grid->has_dots;
    bool fits = line.size == shape->indent + shape->width;
    bool is_inside = line.data > grid->first.data && line.data < grid->last.data;
    return is_inside ? may_be_short || fits : shape->style == WHOLE && fits;
}

/* Takes the cells of the next row, which may be fewer than the width. */
static bool next_row(const survey *grid, const frame *shape, pz_lines *lines, pz_span *row) {
    for (pz_span line; pz_lines_next(lines, &line);) {
        if (!is_text(line) && (pz_span_trim(line).size || is_row_of_spaces(grid, shape, line))) {
            size_t column = shape->style == TRIMMED ? pz_maze_indent_of(line) : shape->indent;
            *row = pz_span_after(line, column < line.size ? column : line.size);
            row->size = row->size < shape->width ? row->size : shape->width;
            return true;
        }
    }
    return false;
}

static pz_status check_rows(const survey *grid, frame *shape, pz_error *error) {
    pz_lines lines = grid->rows;
    pz_status status = PZ_OK;
    for (pz_span row; status == PZ_OK && next_row(grid, shape, &lines, &row);) {
        if (grid->has_dots && row.size != shape->width) {
            return pz_fail(error, PZ_INVALID,
                           "line %zu is not as long as the first row; give every row the same "
                           "number of cells",
                           grid->uneven_line);
        }
        status = pz_maze_check_size(shape->width, ++shape->height, lines.number, error);
    }
    return status;
}

static pz_status read_cells(const survey *grid, const frame *shape, bool *solid,
                            pz_maze_marks *marks, pz_error *error) {
    pz_lines lines = grid->rows;
    pz_status status = PZ_OK;
    pz_span row;
    for (size_t y = 0; status == PZ_OK && next_row(grid, shape, &lines, &row); y++) {
        for (size_t x = 0; status == PZ_OK && x < row.size; x++) {
            pz_maze_cell cell = (pz_maze_cell)(y * shape->width + x);
            solid[cell] = row.data[x] == '#';
            status = pz_maze_mark(marks, row.data[x], cell, lines.number, error);
        }
    }
    return status;
}

/* Joins free neighbours, and leads from the first free cell to the last. */
static pz_status join_free_cells(pz_maze *maze, const bool *solid, pz_error *error) {
    uint32_t width = pz_maze_width(maze);
    bool has_free = false;
    pz_maze_cell last = 0;
    for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(maze); cell++) {
        if (solid[cell]) {
            continue;
        }
        if (!has_free) {
            pz_maze_set_start(maze, cell);
        }
        has_free = true;
        last = cell;
        pz_maze_open(maze, cell, cell % width && !solid[cell - 1] ? PZ_WEST : 0);
        pz_maze_open(maze, cell, cell >= width && !solid[cell - width] ? PZ_NORTH : 0);
    }
    return has_free ? pz_maze_set_goals(maze, &last, 1)
                    : pz_fail(error, PZ_INVALID, "every cell is solid; make one free, with a .");
}

pz_status pz_maze_read_plain_grid(pz_span content, pz_maze_file *file, pz_error *error) {
    survey grid = survey_rows(content);
    frame shape = frame_of(&grid);
    pz_maze_marks marks = {0};
    pz_status status = check_rows(&grid, &shape, error);
    if (status == PZ_OK) {
        status = pz_maze_create(file->memory, (uint32_t)shape.width, (uint32_t)shape.height,
                                &file->maze);
    }
    if (status == PZ_OK) {
        file->solid = pz_allocate(file->memory, shape.width * shape.height, sizeof *file->solid);
        status = file->solid ? read_cells(&grid, &shape, file->solid, &marks, error) : PZ_NO_MEMORY;
    }
    if (status == PZ_OK) {
        status = join_free_cells(file->maze, file->solid, error);
    }
    return status == PZ_OK ? pz_maze_apply_marks(file, &marks, error) : status;
}
