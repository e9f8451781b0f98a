/* Reads a board drawn as text: `*` is a mine, and `.`, a digit or a space is a clear cell. A title
 * and a header `rows cols` may stand above it. */
#include <inttypes.h>
#include <string.h>

#include "core/formats/lines.h"
#include "core/mines/files/files.h"

enum { TITLE_LETTERS = 3 }; /* distinct; fewer may be a row in other symbols */

/* What a space means, which only the whole board can tell. */
typedef enum {
    SPACES_ARE_CELLS, /* each is a clear cell */
    SPACES_SEPARATE,  /* they stand between all cells */
    SPACES_PAD,       /* those at the ends of a line are dropped */
} spacing;

typedef struct {
    int64_t rows, cols;
    size_t line; /* 0 if there is no header */
} header;

static bool is_blank(char symbol) {
    return symbol == ' ' || symbol == '\t';
}

static bool is_cell(char symbol) {
    return symbol == '*' || symbol == '.' || (symbol >= '0' && symbol <= '8');
}

static bool is_title(pz_span line) {
    bool seen['z' - 'a' + 1] = {false};
    unsigned letters = 0;
    for (size_t i = 0; i < line.size; i++) {
        int lower = (uint8_t)line.data[i] | ('a' - 'A');
        if (lower >= 'a' && lower <= 'z' && !seen[lower - 'a']) {
            seen[lower - 'a'] = true;
            letters++;
        }
    }
    return letters >= TITLE_LETTERS;
}

/* Leaves `lines` at the first line that is neither empty nor a title. */
static void skip_titles(pz_lines *lines) {
    pz_lines ahead = *lines;
    pz_span line;
    while (pz_lines_next(&ahead, &line) && (line.size == 0 || is_title(line))) {
        *lines = ahead;
    }
}

static bool read_size(pz_span line, header *size) {
    size_t digits = 0;
    while (digits < line.size && !is_blank(line.data[digits])) {
        digits++;
    }
    return pz_span_to_integer((pz_span){line.data, digits}, &size->rows) &&
           pz_span_to_integer(pz_span_trim(pz_span_after(line, digits)), &size->cols);
}

/* Whether `first`, which parses as the header `size`, is really a row of digits, as "1 1" is above
 * "* 1", or "11 11" above "*1 1*". It is a row if those below are as wide and `size` does not match
 * them. */
static bool is_row_of_digits(pz_span first, header size, pz_lines below) {
    pz_span line;
    int64_t rows = 0;
    bool is_as_wide = true;
    while (pz_lines_next(&below, &line)) {
        rows += line.size > 0;
        is_as_wide &= line.size == 0 || line.size == first.size;
        if (memchr(line.data, '.', line.size) && line.size > 1 && !is_blank(line.data[1])) {
            return false; /* in a file with dots, a space is not a cell */
        }
    }
    return is_as_wide && (rows != size.rows || size.cols > (int64_t)first.size || size.cols < 2);
}

static header take_header(pz_lines *lines) {
    pz_lines below = *lines;
    pz_span line;
    header size = {0};
    if (pz_lines_next(&below, &line) && read_size(pz_span_trim(line), &size) &&
        !is_row_of_digits(line, size, below)) {
        size.line = below.number;
        *lines = below;
    }
    return size;
}

static spacing spacing_of(pz_span board) {
    bool has_digits = false;
    bool has_zeros = false; /* or dots: a symbol for an empty cell */
    bool has_spaces = false;
    bool cells_touch = false;
    bool cells_stand_apart = false;
    pz_lines lines = {board};
    for (pz_span line; pz_lines_next(&lines, &line);) {
        size_t cells = 0;
        for (size_t i = 0; i < line.size; i++) {
            char symbol = line.data[i];
            cells += is_cell(symbol);
            has_digits |= symbol >= '1' && symbol <= '8';
            has_zeros |= symbol == '.' || symbol == '0';
            has_spaces |= symbol == ' ';
            cells_touch |= i > 0 && is_cell(symbol) && is_cell(line.data[i - 1]);
        }
        cells_stand_apart |= cells > 1;
    }
    if ((has_digits || has_zeros) && cells_stand_apart && !cells_touch) {
        return SPACES_SEPARATE;
    }
    return has_spaces && !has_zeros ? SPACES_ARE_CELLS : SPACES_PAD;
}

/* Among rows of spaces, an empty line may be one that an editor trimmed, so it counts. */
static bool next_row(pz_lines *lines, spacing spaces, bool is_first, pz_span *row) {
    if (spaces != SPACES_ARE_CELLS) {
        return pz_lines_next_filled(lines, row);
    }
    pz_lines ahead = *lines;
    do {
        if (!pz_lines_next(&ahead, row)) {
            return false;
        }
    } while (row->size == 0);
    if (is_first) {
        *lines = ahead;
        return true;
    }
    return pz_lines_next(lines, row);
}

static pz_status add_row(pz_span row, size_t number, spacing spaces, pz_mines_layout *layout,
                         pz_error *error) {
    uint32_t cols = 0;
    for (size_t i = 0; i < row.size; i++) {
        char symbol = row.data[i];
        if (spaces == SPACES_SEPARATE && is_blank(symbol)) {
            continue;
        }
        if (!is_cell(symbol) && symbol != ' ') {
            uint32_t character = 0;
            int size = (int)pz_utf8_decode(pz_span_after(row, i), &character);
            return pz_fail(error, PZ_INVALID,
                           "line %zu has \"%.*s\" at col %" PRIu32
                           "; write * for a mine, and . or 0 to 8 for a clear cell",
                           number, size, row.data + i, cols);
        }
        if (++cols > PZ_MINES_MAX_SIDE || layout->rows == PZ_MINES_MAX_SIDE) {
            return pz_fail(error, PZ_INVALID, "line %zu takes the board past %d cells a side",
                           number, PZ_MINES_MAX_SIDE);
        }
        pz_text_add_char(&layout->cells, symbol == '*' ? '*' : '.');
    }
    if (layout->rows > 0 && cols != layout->cols) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu has %" PRIu32 " cells; make it %" PRIu32 ", like the rows above",
                       number, cols, layout->cols);
    }
    layout->rows++;
    layout->cols = cols;
    return layout->cells.failed ? PZ_NO_MEMORY : PZ_OK;
}

/* Whether a lone line may be a board that lost its line ends: its cells divide into equal rows, or
 * a space in it may be left from a header or an indent. */
static bool may_be_joined(pz_span line, spacing spaces, uint32_t cells) {
    for (uint32_t rows = 2; rows * rows <= cells; rows++) {
        if (cells % rows == 0) {
            return true;
        }
    }
    line = pz_span_trim(line);
    if (spaces == SPACES_SEPARATE || line.size == 0 || !memchr(line.data, ' ', line.size)) {
        return false;
    }
    return spaces == SPACES_PAD || line.data[0] != '*';
}

static pz_status check_shape(header size, const pz_mines_layout *layout, pz_error *error) {
    if (layout->rows == 0) {
        return pz_fail(error, PZ_INVALID, "the file has no rows; draw them with * and .");
    }
    if (size.line && (size.rows != layout->rows || size.cols != layout->cols)) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu says %" PRId64 " rows of %" PRId64 " cells, but %" PRIu32
                       " rows of %" PRIu32 " follow; correct that line or remove it",
                       size.line, size.rows, size.cols, layout->rows, layout->cols);
    }
    return PZ_OK;
}

pz_status pz_mines_read_layout(pz_span file, pz_mines_layout *layout, pz_error *error) {
    pz_lines lines = {file};
    skip_titles(&lines);
    header size = take_header(&lines);
    spacing spaces = spacing_of(lines.rest);
    pz_status status = PZ_OK;
    pz_span row;
    while (status == PZ_OK && next_row(&lines, spaces, layout->rows == 0, &row)) {
        status = add_row(row, lines.number, spaces, layout, error);
    }
    return status == PZ_OK ? check_shape(size, layout, error) : status;
}

pz_status pz_mines_read_layout_strictly(pz_span file, pz_mines_layout *layout, pz_error *error) {
    pz_status status = pz_mines_read_layout(file, layout, error);
    if (status == PZ_OK && !pz_has_line_end(file) &&
        may_be_joined(file, spacing_of(file), layout->cols)) {
        return pz_fail(error, PZ_INVALID,
                       "line 1 holds the whole board; if it is one row, add a line end to it");
    }
    return status;
}

/* Goes by the first row, so that a fault further down is reported with its line. */
bool pz_mines_is_layout(pz_span file) {
    pz_lines lines = {file};
    skip_titles(&lines);
    take_header(&lines);
    pz_span row;
    if (!next_row(&lines, SPACES_ARE_CELLS, true, &row)) {
        return false;
    }
    for (size_t i = 0; i < row.size; i++) {
        if (!is_cell(row.data[i]) && !is_blank(row.data[i])) {
            return false;
        }
    }
    return true;
}
