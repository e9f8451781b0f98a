/* The `num` format: a line `X Y N E S W` for each cell, in any order, where 1 is a wall. */
#include <inttypes.h>

#include "core/maze/files/reading.h"

enum {
    X,
    Y,
    FIRST_WALL,
    FIELD_COUNT = FIRST_WALL + PZ_WALL_BITS,
    MOST_NUMBERS_IN_A_TITLE = 2, /* a year, or the size */
    LISTED = 1 << PZ_WALL_BITS,  /* set with a cell's walls once its line is read */
};

typedef struct {
    size_t count;                 /* 0 if the line holds anything but numbers */
    uint32_t values[FIELD_COUNT]; /* a value stops growing once it is past every limit */
} numbers;

/* What both passes over the file fill. */
typedef struct {
    pz_allocator *memory;
    uint32_t width, height;
    size_t last_line;
    uint8_t *walls;
} listing;

typedef pz_status cell_visitor(listing *cells, const uint32_t *values, size_t line,
                               pz_error *error);

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* A space, or a separator that a spreadsheet writes. */
static bool is_separator(char character) {
    return character == ' ' || character == '\t' || character == ',' || character == ';' ||
           character == '"';
}

static bool is_empty_row(pz_span line) {
    while (line.size && is_separator(line.data[line.size - 1])) {
        line.size--;
    }
    return line.size == 0;
}

static numbers numbers_of(pz_span line) {
    numbers found = {0};
    uint32_t value = 0;
    for (size_t at = 0; at < line.size; at++) {
        if (is_separator(line.data[at])) {
            continue;
        }
        if (!is_digit(line.data[at])) {
            return (numbers){0};
        }
        value = value > PZ_MAZE_MAX_SIDE ? value : 10 * value + (uint32_t)(line.data[at] - '0');
        if (at + 1 == line.size || !is_digit(line.data[at + 1])) {
            found.values[found.count++ % FIELD_COUNT] = value;
            value = 0;
        }
    }
    return found;
}

/* Whether cells at 0 and 1 make a whole maze, closed all round and agreed on its inner walls. */
static bool is_closed_maze(uint8_t walls[2][2]) {
    enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };
    size_t width = walls[1][0] || walls[1][1] ? 2 : 1;
    size_t height = walls[0][1] || walls[1][1] ? 2 : 1;
    for (size_t x = 0; x < width; x++) {
        for (size_t y = 0; y < height; y++) {
            unsigned cell = walls[x][y];
            bool has_north = y + 1 == height || walls[x][1] & SOUTH;
            bool has_east = x + 1 == width || walls[1][y] & WEST;
            if (!cell || has_north != !!(cell & NORTH) || has_east != !!(cell & EAST) ||
                (y == 0 && !(cell & SOUTH)) || (x == 0 && !(cell & WEST))) {
                return false;
            }
        }
    }
    return true;
}

/* Lines of nothing but 0 and 1 may as well be a grid of six columns. */
bool pz_maze_is_num(pz_span text) {
    uint8_t walls[2][2] = {0};
    bool has_repeat = false;
    pz_lines lines = {text};
    for (pz_span line; pz_lines_next_filled(&lines, &line);) {
        numbers found = numbers_of(line);
        if (found.count != FIELD_COUNT) {
            continue;
        }
        unsigned cell = LISTED;
        for (unsigned i = 0; i < FIELD_COUNT; i++) {
            if (found.values[i] > 1) {
                return true;
            }
            cell |= i < FIRST_WALL ? 0 : found.values[i] << (i - FIRST_WALL);
        }
        has_repeat |= walls[found.values[X]][found.values[Y]] != 0;
        walls[found.values[X]][found.values[Y]] = (uint8_t)cell;
    }
    return !has_repeat && is_closed_maze(walls);
}

static pz_status refuse_line(size_t line, pz_error *error) {
    return pz_fail(error, PZ_INVALID,
                   "line %zu is not a cell; write six whole numbers from 0 up, as X Y N E S W",
                   line);
}

/* Whether an invalid line is close enough to a cell to be an error, not a title or a remark. */
static bool is_damaged_cell(pz_span line) {
    size_t digits = 0;
    size_t others = 0;
    for (size_t at = 0; at < line.size; at++) {
        digits += is_digit(line.data[at]);
        others += !is_digit(line.data[at]) && !is_separator(line.data[at]);
    }
    size_t count = numbers_of(line).count;
    return count ? count > MOST_NUMBERS_IN_A_TITLE : others <= 1 && digits >= FIELD_COUNT - 1;
}

/* Text may stand above and below the cells, and among them after a `#`. */
static pz_status visit_cells(pz_span text, cell_visitor *visit, listing *cells, pz_error *error) {
    pz_lines lines = {text};
    size_t text_below = 0;
    size_t round = 0;
    pz_status status = PZ_OK;
    cells->last_line = 0;
    for (pz_span line; status == PZ_OK && pz_lines_next_filled(&lines, &line);) {
        if (!pz_may_continue(cells->memory, round++)) {
            return PZ_NO_MEMORY;
        }
        numbers found = numbers_of(line);
        if (found.count == FIELD_COUNT) {
            cells->last_line = lines.number;
            status = text_below ? refuse_line(text_below, error)
                                : visit(cells, found.values, lines.number, error);
        } else if (line.data[0] == '#' || is_empty_row(line)) {
            continue;
        } else if (is_damaged_cell(line) || (cells->last_line && found.count)) {
            status = refuse_line(lines.number, error);
        } else if (cells->last_line && !text_below) {
            text_below = lines.number;
        }
    }
    return status == PZ_OK && !cells->last_line ? refuse_line(1, error) : status;
}

static pz_status measure_cell(listing *cells, const uint32_t *values, size_t line,
                              pz_error *error) {
    cells->width = values[X] < cells->width ? cells->width : values[X] + 1;
    cells->height = values[Y] < cells->height ? cells->height : values[Y] + 1;
    return pz_maze_check_size(cells->width, cells->height, line, error);
}

static pz_status store_cell(listing *cells, const uint32_t *values, size_t line, pz_error *error) {
    uint8_t *walls = &cells->walls[values[X] * cells->height + values[Y]];
    if (*walls & LISTED) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu lists the cell %" PRIu32 " %" PRIu32
                       " again; keep one line for it",
                       line, values[X], values[Y]);
    }
    *walls = LISTED;
    for (unsigned bit = 0; bit < PZ_WALL_BITS; bit++) {
        if (values[FIRST_WALL + bit] > 1) {
            return pz_fail(error, PZ_INVALID, "line %zu: %c must be 1 for a wall or 0 for none",
                           line, "NESW"[bit]);
        }
        *walls |= (uint8_t)(values[FIRST_WALL + bit] << bit);
    }
    return PZ_OK;
}

static pz_status check_complete(const listing *cells, pz_error *error) {
    for (uint32_t at = 0; at < cells->width * cells->height; at++) {
        if (!(cells->walls[at] & LISTED)) {
            return pz_fail(error, PZ_INVALID,
                           "the cells end at line %zu without %" PRIu32 " %" PRIu32
                           "; list every cell of this maze of %" PRIu32 " by %" PRIu32,
                           cells->last_line, at / cells->height, at % cells->height, cells->width,
                           cells->height);
        }
    }
    return PZ_OK;
}

pz_status pz_maze_read_num(pz_span content, pz_maze_file *file, pz_error *error) {
    listing cells = {file->memory};
    pz_status status = visit_cells(content, measure_cell, &cells, error);
    if (status != PZ_OK) {
        return status;
    }
    cells.walls = pz_allocate(file->memory, cells.width, cells.height);
    status = cells.walls ? visit_cells(content, store_cell, &cells, error) : PZ_NO_MEMORY;
    if (status == PZ_OK) {
        status = check_complete(&cells, error);
    }
    if (status == PZ_OK) {
        status = pz_maze_from_contest_walls(file, cells.width, cells.height, cells.walls);
    }
    pz_free(file->memory, cells.walls);
    return status;
}

void pz_maze_write_num(const pz_maze *maze, pz_text *out) {
    for (uint32_t x = 0; x < pz_maze_width(maze); x++) {
        for (uint32_t y = 0; y < pz_maze_height(maze); y++) {
            char flags[] = " 0 0 0 0\n";
            unsigned walls = pz_maze_contest_walls(maze, x, y);
            for (size_t bit = 0; bit < PZ_WALL_BITS; bit++) {
                flags[2 * bit + 1] = walls >> bit & 1 ? '1' : '0';
            }
            pz_text_add_integer(out, x);
            pz_text_add_char(out, ' ');
            pz_text_add_integer(out, y);
            pz_text_add(out, flags);
        }
    }
}
