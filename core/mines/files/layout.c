/* Reads a board drawn as text, a line a row: picks the reading that fits, and checks its shape. */
#include <inttypes.h>
#include <string.h>

#include "core/mines/files/empty_cells.h"
#include "core/mines/files/margins.h"
#include "core/mines/files/row.h"
#include "core/mines/files/spacing.h"
#include "core/mines/files/symbols.h"

typedef struct {
    pz_mines_header header;
    size_t numbered_cols; /* 0 unless a line numbers them */
    pz_mines_rows rows;
    bool has_closing;
} drawing;

static bool is_empty(pz_span line, const pz_mines_rows *rows) {
    if (rows->spacing == PZ_SPACES_ARE_CELLS || rows->spacing == PZ_SPACES_ARE_BOTH ||
        rows->spacing == PZ_FIELDS) {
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

/* A header, numbers or a frame show where the board ends. Without them, empty fields may not. */
static pz_status settle_empty_fields(const drawing *board, pz_mines_layout *layout, char mine,
                                     pz_error *error) {
    bool has_edges = board->header.line || board->rows.are_framed;
    pz_status status = PZ_OK;
    if (!has_edges && !board->numbered_cols) {
        status = pz_empty_cells_settle_cols(layout, mine, error);
    }
    if (status == PZ_OK && !has_edges && !board->rows.are_numbered) {
        status = pz_empty_cells_settle_rows(layout, mine, error);
    }
    return status == PZ_OK ? pz_empty_cells_check(layout, mine, error) : status;
}

/* Reads the rows' symbols, and finds the mine among them. */
static pz_status read_rows(drawing board, pz_mines_layout *layout, char *mine, pz_error *error) {
    layout->rows = 0;
    pz_text_clear(&layout->cells);
    pz_status status = check_one_board(board, error);
    for (pz_span row; status == PZ_OK && next_row(&board.rows, layout->rows == 0, &row);) {
        status = pz_mines_add_row(row, &board.rows, layout, error);
    }
    status = status == PZ_OK ? check_shape(&board, layout, error) : status;
    status = status == PZ_OK ? pz_symbols_find_mine(layout, mine, error) : status;
    if (status == PZ_OK && board.rows.spacing == PZ_SPACES_ARE_CELLS) {
        status = pz_symbols_check_spaces(layout, *mine, error);
    }
    if (status == PZ_OK && board.rows.spacing == PZ_FIELDS) {
        status = settle_empty_fields(&board, layout, *mine, error);
    }
    return status == PZ_OK ? check_mine_count(board.header, layout, *mine, error) : status;
}

/* Fails with PZ_INVALID unless every count is then right. */
static pz_status try_spaces_as_both(drawing board, pz_mines_layout *layout, char *mine) {
    board.rows.spacing = PZ_SPACES_ARE_BOTH;
    pz_status status = read_rows(board, layout, mine, NULL);
    if (status != PZ_OK) {
        return status;
    }
    return pz_symbols_count_right(layout, layout->rows, *mine)
               ? pz_empty_cells_check(layout, *mine, NULL)
               : PZ_INVALID;
}

/* Spaces within the board are cells if they can be. Those around it could as well be an indent. */
static pz_status read_spaced_rows(drawing board, pz_mines_layout *layout, char *mine,
                                  pz_error *error) {
    pz_status as_both = try_spaces_as_both(board, layout, mine);
    if (as_both == PZ_NO_MEMORY || (as_both == PZ_OK && board.rows.has_hole)) {
        return as_both;
    }
    size_t cells = layout->cells.size;
    pz_status status = read_rows(board, layout, mine, error);
    if (status == PZ_OK && as_both == PZ_OK && layout->cells.size != cells) {
        return pz_fail(error, PZ_INVALID,
                       "the spaces around the board could be clear cells, or none; write each "
                       "clear cell as ., or remove those spaces");
    }
    return status;
}

/* Reads what is below the header, if there is one. */
static pz_status read_symbols(pz_lines lines, drawing *board, pz_mines_layout *layout, char *mine,
                              pz_error *error) {
    board->numbered_cols = pz_margins_take_column_numbers(&lines, layout->mine_symbols);
    board->has_closing = pz_margins_cut_closing(&lines, board->header);
    board->rows = pz_mines_rows_of(lines, layout->mine_symbols);
    bool are_edges_open = !board->header.line && !board->rows.has_stars;
    if (are_edges_open && board->rows.has_empty_edge) {
        board->rows.spacing = PZ_FIELDS;
    }
    if (board->rows.spaced_cols && (board->rows.has_hole || are_edges_open)) {
        return read_spaced_rows(*board, layout, mine, error);
    }
    return read_rows(*board, layout, mine, error);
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

/* The one board of counts that also reads as a header, its rows and a closing line: `2 2`, `* *`,
 * `2 2`, `0 0`. Contests give no counts in their input, so all four are rows. */
static bool are_margins_counts(const drawing *board, const pz_mines_layout *layout) {
    return board->has_closing && board->header.rows == 2 && board->header.cols == 2 &&
           board->header.mines < 0 && board->rows.spacing == PZ_SEPARATED &&
           memcmp(layout->cells.data, "**22", 4) == 0;
}

/* For a first line that failed as a header. Leaves that `error`, unless the line is a sound row. */
static pz_status read_without_header(pz_lines lines, pz_mines_header size, pz_mines_layout *layout,
                                     char *mine, pz_error *error) {
    drawing plain = {0};
    pz_error cause;
    *mine = '\0';
    pz_status status = read_symbols(lines, &plain, layout, mine, &cause);
    if (status == PZ_NO_MEMORY || !*mine || plain.numbered_cols || plain.rows.are_numbered) {
        return status;
    }
    if (status != PZ_OK) {
        bool has_better_cause = layout->rows > 0 &&
                                layout->cells.size == (size_t)layout->rows * layout->cols &&
                                is_first_row_sound(layout, *mine);
        return has_better_cause ? pz_fail(error, status, "%s", cause.message) : status;
    }
    if (!is_first_row_sound(layout, *mine)) {
        return PZ_INVALID;
    }
    if (size.mines < 0 && size.rows == layout->rows - 1 && size.cols == layout->cols) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu could be the board's size or a row of counts; write each row's "
                       "cells with nothing between them",
                       size.line);
    }
    return PZ_OK;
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
    if (status == PZ_OK && headed.header.line && are_margins_counts(&headed, layout)) {
        return read_symbols(lines, &(drawing){0}, layout, mine, error);
    }
    if (status != PZ_INVALID || !headed.header.line) {
        return status;
    }
    return read_without_header(lines, headed.header, layout, mine, error);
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
