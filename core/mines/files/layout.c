/* Reads a board drawn as text, a line a row: splits the rows into cells, and checks their shape. */
#include <inttypes.h>
#include <string.h>

#include "core/mines/files/margins.h"
#include "core/mines/files/spacing.h"
#include "core/mines/files/symbols.h"

typedef struct {
    pz_mines_header header;
    size_t numbered_cols; /* 0 unless a line numbers them */
    pz_mines_rows rows;
} drawing;

static bool is_empty(pz_span line, const pz_mines_rows *rows) {
    if (rows->spacing == PZ_SPACES_ARE_CELLS || rows->spacing == PZ_FIELDS) {
        return line.size == 0;
    }
    while (line.size) {
        if (!pz_symbol_is_separator(pz_symbol_take(&line, rows->named))) {
            return false;
        }
    }
    return true;
}

/* Among rows of spaces, an empty line may be one that an editor trimmed, so it counts. */
static bool next_row(pz_mines_rows *rows, bool is_first, pz_span *row) {
    pz_lines ahead = rows->lines;
    do {
        if (!pz_lines_next(&ahead, row)) {
            return false;
        }
    } while (is_empty(*row, rows));
    if (rows->spacing == PZ_SPACES_ARE_CELLS && !is_first) {
        return pz_lines_next(&rows->lines, row);
    }
    rows->lines = ahead;
    return true;
}

static pz_status refuse_symbol(pz_span text, char symbol, size_t line, size_t col,
                               pz_error *error) {
    return pz_fail(error, PZ_INVALID, "line %zu has \"%.*s\" at col %zu; %s", line, (int)text.size,
                   text.data, col,
                   pz_symbol_is_separator(symbol)
                       ? "put a separator between all cells, or between none"
                       : "write * for a mine and . for a clear cell, or name the mine with ?mine=");
}

/* Where clear cells have a symbol, an empty field is a lost cell or a stray separator. */
static pz_status add_empty_field(const pz_mines_rows *rows, size_t col, pz_text *cells,
                                 pz_error *error) {
    if (rows->spacing == PZ_DELIMITED) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu has an empty field at col %zu, though other clear cells have a "
                       "symbol; fill it in, or remove the separator beside it",
                       rows->lines.number, col);
    }
    pz_text_add_char(cells, ' ');
    return PZ_OK;
}

/* Appends the row's symbols, up to one more than a side may have. */
static pz_status add_symbols(pz_span row, const pz_mines_rows *rows, pz_text *cells,
                             pz_error *error) {
    bool has_fields = rows->spacing == PZ_FIELDS || rows->spacing == PZ_DELIMITED;
    bool stand_apart = has_fields || rows->spacing == PZ_SEPARATED;
    bool is_field_empty = has_fields;
    const char *end_of_cell = NULL;
    size_t cols = 0;
    pz_status status = PZ_OK;
    while (status == PZ_OK && row.size && cols <= PZ_MINES_MAX_SIDE) {
        const char *start = row.data;
        char symbol = pz_symbol_take_cell(&row, rows->named, stand_apart);
        bool is_delimiter = pz_symbol_is_delimiter(symbol);
        if (stand_apart && pz_symbol_is_separator(symbol)) {
            bool ends_field = has_fields && is_delimiter && !(symbol == '\t' && rows->do_tabs_pad);
            if (ends_field && is_field_empty) {
                status = add_empty_field(rows, cols++, cells, error);
            }
            is_field_empty |= ends_field;
        } else if (!pz_symbol_is_usual(symbol) && (!rows->named.size || is_delimiter)) {
            status = refuse_symbol((pz_span){start, (size_t)(row.data - start)}, symbol,
                                   rows->lines.number, cols, error);
        } else if (stand_apart && start == end_of_cell) {
            status = pz_fail(error, PZ_INVALID,
                             "line %zu has two symbols at col %zu; give each cell one, and put a "
                             "separator between all cells, or between none",
                             rows->lines.number, cols - 1);
        } else {
            pz_text_add_char(cells, symbol);
            cols++;
            is_field_empty = false;
            end_of_cell = row.data;
        }
    }
    if (status == PZ_OK && is_field_empty) {
        status = add_empty_field(rows, cols, cells, error);
    }
    return cells->failed ? PZ_NO_MEMORY : status;
}

static pz_status add_row(pz_span row, const pz_mines_rows *rows, pz_mines_layout *layout,
                         pz_error *error) {
    row = pz_mines_cells_of(rows, row);
    size_t size_before = layout->cells.size;
    pz_status status = add_symbols(rows->spacing == PZ_SPACES_PAD ? pz_span_trim(row) : row, rows,
                                   &layout->cells, error);
    if (status != PZ_OK) {
        return status;
    }
    size_t cols = layout->cells.size - size_before;
    if (cols > PZ_MINES_MAX_SIDE || layout->rows == PZ_MINES_MAX_SIDE) {
        return pz_fail(error, PZ_INVALID, "line %zu takes the board past %d cells a side",
                       rows->lines.number, PZ_MINES_MAX_SIDE);
    }
    if (layout->rows > 0 && cols != layout->cols) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu has %zu cells; make it %" PRIu32 ", like the rows above",
                       rows->lines.number, cols, layout->cols);
    }
    layout->rows++;
    layout->cols = (uint32_t)cols;
    return PZ_OK;
}

/* Boards end where their header says, if another header follows. Without one they end at an empty
 * line, unless every row has one below it. */
static pz_status check_one_board(drawing board, pz_error *error) {
    size_t second = 0;
    bool rows_touch = false;
    pz_span row;
    for (size_t rows = 0, above = 0; next_row(&board.rows, rows == 0, &row); rows++) {
        size_t line = board.rows.lines.number;
        bool follows_gap = rows > 0 && line > above + 1;
        bool starts_board = board.header.line
                                ? (int64_t)rows == board.header.rows &&
                                      (follows_gap || pz_margins_take_header(&(pz_lines){row}).line)
                                : follows_gap;
        second = !second && starts_board ? line : second;
        rows_touch |= line == above + 1 && rows > 0;
        above = line;
    }
    if (second && rows_touch) {
        return pz_fail(error, PZ_INVALID, "line %zu starts a second board%s", second,
                       board.header.line ? "; send one board at a time"
                                         : ", after an empty line; send one board at a time, or "
                                           "remove that line");
    }
    return PZ_OK;
}

/* The rows show which side is which, so a header may give the sides in either order. */
static pz_status check_shape(const drawing *board, const pz_mines_layout *layout, pz_error *error) {
    pz_mines_header size = board->header;
    if (layout->rows == 0 || layout->cols == 0) {
        return pz_fail(error, PZ_INVALID, "the file has no rows; draw them with * and .");
    }
    if (size.line && (size.rows != layout->rows || size.cols != layout->cols) &&
        (size.rows != layout->cols || size.cols != layout->rows)) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu says %" PRId64 " rows of %" PRId64 " cells, but %" PRIu32
                       " rows of %" PRIu32 " follow; correct that line or remove it",
                       size.line, size.rows, size.cols, layout->rows, layout->cols);
    }
    if (board->numbered_cols && board->numbered_cols != layout->cols) {
        return pz_fail(error, PZ_INVALID,
                       "a line numbers %zu columns, but the rows below have %" PRIu32
                       " cells; correct that line or remove it",
                       board->numbered_cols, layout->cols);
    }
    return PZ_OK;
}

static pz_status check_mine_count(pz_mines_header header, const pz_mines_layout *layout, char mine,
                                  pz_error *error) {
    int64_t mines = 0;
    for (size_t i = 0; i < layout->cells.size; i++) {
        mines += layout->cells.data[i] == mine;
    }
    if (header.line && header.mines >= 0 && header.mines != mines) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu says %" PRId64 " mines, but the board has %" PRId64
                       "; correct that line or remove it",
                       header.line, header.mines, mines);
    }
    return PZ_OK;
}

/* Reads the symbols below the header, if there is one, and finds the mine among them. */
static pz_status read_symbols(pz_lines lines, drawing *board, pz_mines_layout *layout, char *mine,
                              pz_error *error) {
    board->numbered_cols = pz_margins_take_column_numbers(&lines, layout->mine_symbols);
    pz_margins_cut_closing(&lines, board->header);
    board->rows = pz_mines_rows_of(lines, layout->mine_symbols);
    layout->rows = 0;
    pz_text_clear(&layout->cells);
    pz_status status = check_one_board(*board, error);
    for (pz_span row; status == PZ_OK && next_row(&board->rows, layout->rows == 0, &row);) {
        status = add_row(row, &board->rows, layout, error);
    }
    status = status == PZ_OK ? check_shape(board, layout, error) : status;
    status = status == PZ_OK ? pz_symbols_find_mine(layout, mine, error) : status;
    if (status == PZ_OK && board->rows.spacing == PZ_SPACES_ARE_CELLS) {
        status = pz_symbols_check_spaces(layout, *mine, error);
    }
    if (status == PZ_OK && board->rows.spacing == PZ_FIELDS) {
        status = pz_symbols_check_empty_fields(layout, *mine, error);
    }
    return status == PZ_OK ? check_mine_count(board->header, layout, *mine, error) : status;
}

/* Whether numbers that failed as a header make sense as the first row, as "1 1" does above "* 1".
 * Where the mine is a digit from 0 to 8, the other digits are no counts. */
static bool is_first_row_sound(const pz_mines_layout *layout, char mine) {
    pz_span named = layout->mine_symbols;
    return (named.size && named.data[0] >= '0' && named.data[0] <= '8') || mine == '1' ||
           pz_symbols_count_right(layout, 1, mine);
}

/* Whether a header that fits is also right as a row of counts, as `2 2` is above `9 9` and `2 2`.
 * No other numbers can be both. With spaces and `*`, the format's own rule makes it the header. */
static bool may_be_a_row(const drawing *board, const pz_mines_layout *layout, char mine) {
    pz_mines_header size = board->header;
    bool is_two_by_two = size.rows == 2 && size.cols == 2 && size.mines < 0 &&
                         !board->numbered_cols && !board->rows.are_numbered;
    bool is_guessed = board->rows.spacing == PZ_FIELDS ||
                      (board->rows.spacing == PZ_SEPARATED && mine != '*' && mine != '1');
    const char *cells = layout->cells.data;
    return is_two_by_two && is_guessed && cells[0] == mine && cells[1] == mine &&
           !pz_symbol_is_blank(cells[2], layout->mine_symbols) &&
           !pz_symbol_is_blank(cells[3], layout->mine_symbols);
}

/* Tries a first line of two or three numbers as a header, and then as part of the board. */
static pz_status read_board(pz_lines lines, pz_mines_layout *layout, char *mine, pz_error *error) {
    pz_lines below = lines;
    drawing headed = {pz_margins_take_header(&below)};
    pz_status status = read_symbols(below, &headed, layout, mine, error);
    if (status == PZ_OK && may_be_a_row(&headed, layout, *mine)) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu could be the board's size or a row of counts; remove it, or write "
                       "its cells as .",
                       headed.header.line);
    }
    if (status != PZ_INVALID || !headed.header.line) {
        return status;
    }
    drawing plain = {0};
    status = read_symbols(lines, &plain, layout, mine, NULL);
    bool is_sound = status != PZ_OK || plain.numbered_cols || plain.rows.are_numbered ||
                    is_first_row_sound(layout, *mine);
    return is_sound ? status : PZ_INVALID;
}

static size_t count_characters(pz_span line) {
    size_t count = 0;
    for (line = pz_span_trim(line); line.size; count++) {
        pz_symbol_take(&line, (pz_span){0});
    }
    return count;
}

static bool is_as_wide_as_next(pz_span line, pz_lines below) {
    pz_span next;
    return pz_lines_next_filled(&below, &next) && count_characters(next) == count_characters(line);
}

pz_status pz_mines_read_layout(pz_span file, pz_mines_layout *layout, pz_error *error) {
    pz_lines lines = {file};
    pz_span title = pz_margins_take_titles(&lines, layout->mine_symbols);
    if (layout->mine_symbols.size && title.size && is_as_wide_as_next(title, lines)) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu could be a title or a row; remove it, or write its clear cells "
                       "as .",
                       lines.number);
    }
    char mine = '*';
    pz_status status = read_board(lines, layout, &mine, error);
    for (size_t i = 0; status == PZ_OK && i < layout->cells.size; i++) {
        layout->cells.data[i] = layout->cells.data[i] == mine ? '*' : '.';
    }
    return status;
}

/* Whether a lone line may be a board that lost its line ends: its cells divide into equal rows, or
 * a space in it may be left from a header or an indent. */
static bool may_be_joined(pz_span line, const pz_mines_layout *layout) {
    for (uint32_t rows = 2; rows * rows <= layout->cols; rows++) {
        if (layout->cols % rows == 0) {
            return true;
        }
    }
    pz_spacing spacing = pz_mines_rows_of((pz_lines){line}, layout->mine_symbols).spacing;
    line = pz_span_trim(line);
    if (spacing == PZ_SEPARATED || spacing == PZ_DELIMITED || line.size == 0 ||
        !memchr(line.data, ' ', line.size)) {
        return spacing == PZ_FIELDS;
    }
    return spacing == PZ_SPACES_PAD || line.data[0] != '*';
}

pz_status pz_mines_read_layout_strictly(pz_span file, pz_mines_layout *layout, pz_error *error) {
    pz_status status = pz_mines_read_layout(file, layout, error);
    if (status == PZ_OK && !pz_has_line_end(file) && may_be_joined(file, layout)) {
        return pz_fail(error, PZ_INVALID,
                       "line 1 holds the whole board; if it is one row, add a line end to it");
    }
    return status;
}

/* Goes by the first row, so that a fault further down is reported with its line. That row is
 * mostly of usual symbols, or as wide as the next. */
bool pz_mines_is_layout(pz_span file) {
    pz_mines_rows board = {{file}};
    pz_margins_take_titles(&board.lines, board.named);
    pz_span row;
    if (!next_row(&board, true, &row)) {
        return false;
    }
    size_t usual = 0;
    for (pz_span rest = row; rest.size;) {
        char symbol = pz_symbol_take(&rest, board.named);
        usual += pz_symbol_is_usual(symbol) || pz_symbol_is_delimiter(symbol);
    }
    return 2 * usual > count_characters(row) || is_as_wide_as_next(row, board.lines);
}
