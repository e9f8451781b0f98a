/* Reads a board drawn as text, a line a row: splits the rows into cells, and checks their shape. */
#include <inttypes.h>
#include <string.h>

#include "core/mines/files/margins.h"
#include "core/mines/files/symbols.h"

/* What stands between cells, which only the whole board can tell. */
typedef enum {
    SPACES_ARE_CELLS, /* each is a clear cell */
    SPACES_PAD,       /* those at the ends of a line are dropped */
    SEPARATED,        /* spaces, commas or the like stand between all cells */
    FIELDS,           /* so do commas or the like, and an empty field is a clear cell */
} spacing;

typedef struct {
    pz_lines lines; /* the rows, without the margins */
    pz_span named;  /* the symbols for a mine */
    pz_mines_header header;
    size_t numbered_cols; /* 0 unless a line numbers them */
    bool has_row_numbers;
    spacing spaces;
} drawing;

static bool is_separator(char symbol) {
    return strchr(PZ_MINES_SEPARATORS, symbol);
}

static bool is_delimiter(char symbol) {
    return is_separator(symbol) && symbol != ' ' && symbol != '"';
}

/* Where cells stand apart, -1 is one symbol. */
static char take_symbol(pz_span *row, pz_span named, bool stands_apart) {
    if (stands_apart && row->size >= 2 && memcmp(row->data, "-1", 2) == 0 &&
        (row->size == 2 || is_separator(row->data[2]))) {
        *row = pz_span_after(*row, 2);
        return named.size && memchr(named.data, '-', named.size) ? PZ_SYMBOL_NAMED
                                                                 : PZ_SYMBOL_MINUS_ONE;
    }
    return pz_symbol_take(row, named);
}

static spacing spacing_of(const drawing *board) {
    bool has_digits = false;
    bool has_blanks = false; /* a symbol for an empty cell */
    bool has_spaces = false;
    bool has_tabs = false;
    bool has_commas = false; /* or another delimiter that shows */
    bool cells_touch = false;
    bool cells_stand_apart = false;
    pz_lines lines = board->lines;
    for (pz_span line; pz_lines_next(&lines, &line);) {
        line = board->has_row_numbers ? pz_margins_skip_row_number(line) : line;
        size_t cells = 0;
        for (bool follows_cell = false; line.size;) {
            char symbol = take_symbol(&line, board->named, !follows_cell);
            bool is_cell = !is_separator(symbol);
            cells += is_cell;
            has_digits |= symbol >= '1' && symbol <= '9';
            has_blanks |= is_cell && pz_symbol_is_blank(symbol, board->named);
            has_spaces |= symbol == ' ';
            has_tabs |= symbol == '\t';
            has_commas |= symbol != '\t' && is_delimiter(symbol);
            cells_touch |= is_cell && follows_cell;
            follows_cell = is_cell;
        }
        cells_stand_apart |= cells > 1;
    }
    if (!cells_touch && !has_blanks && (has_commas || (has_tabs && !has_digits && !has_spaces))) {
        return FIELDS;
    }
    if (!cells_touch && (has_digits || has_blanks) && (cells_stand_apart || has_commas)) {
        return SEPARATED;
    }
    return has_spaces && !has_blanks ? SPACES_ARE_CELLS : SPACES_PAD;
}

static bool is_empty(pz_span line, const drawing *board) {
    if (board->spaces == SPACES_ARE_CELLS || board->spaces == FIELDS) {
        return line.size == 0;
    }
    while (line.size) {
        if (!is_separator(pz_symbol_take(&line, board->named))) {
            return false;
        }
    }
    return true;
}

/* Among rows of spaces, an empty line may be one that an editor trimmed, so it counts. */
static bool next_row(drawing *board, bool is_first, pz_span *row) {
    pz_lines ahead = board->lines;
    do {
        if (!pz_lines_next(&ahead, row)) {
            return false;
        }
    } while (is_empty(*row, board));
    if (board->spaces == SPACES_ARE_CELLS && !is_first) {
        return pz_lines_next(&board->lines, row);
    }
    board->lines = ahead;
    return true;
}

static pz_status refuse_symbol(pz_span text, char symbol, size_t line, size_t col,
                               pz_error *error) {
    return pz_fail(error, PZ_INVALID, "line %zu has \"%.*s\" at col %zu; %s", line, (int)text.size,
                   text.data, col,
                   is_separator(symbol)
                       ? "put a separator between all cells, or between none"
                       : "write * for a mine and . for a clear cell, or name the mine with ?mine=");
}

/* Appends the row's symbols, up to one more than a side may have. */
static pz_status add_symbols(pz_span row, const drawing *board, pz_text *cells, pz_error *error) {
    bool stand_apart = board->spaces == SEPARATED || board->spaces == FIELDS;
    bool is_field_empty = board->spaces == FIELDS;
    for (size_t cols = 0; row.size && cols <= PZ_MINES_MAX_SIDE;) {
        const char *start = row.data;
        char symbol = take_symbol(&row, board->named, stand_apart);
        if (stand_apart && is_separator(symbol)) {
            bool ends_field = board->spaces == FIELDS && is_delimiter(symbol);
            bool is_cell = ends_field && is_field_empty;
            is_field_empty |= ends_field;
            if (!is_cell) {
                continue;
            }
            symbol = ' ';
        } else if (pz_symbol_is_usual(symbol) || (board->named.size && !is_delimiter(symbol))) {
            is_field_empty = false;
        } else {
            return refuse_symbol((pz_span){start, (size_t)(row.data - start)}, symbol,
                                 board->lines.number, cols, error);
        }
        pz_text_add_char(cells, symbol);
        cols++;
    }
    pz_text_repeat(cells, ' ', is_field_empty);
    return cells->failed ? PZ_NO_MEMORY : PZ_OK;
}

static pz_status add_row(pz_span row, const drawing *board, pz_mines_layout *layout,
                         pz_error *error) {
    row = board->has_row_numbers ? pz_margins_skip_row_number(row) : row;
    size_t size_before = layout->cells.size;
    pz_status status = add_symbols(board->spaces == SPACES_PAD ? pz_span_trim(row) : row, board,
                                   &layout->cells, error);
    if (status != PZ_OK) {
        return status;
    }
    size_t cols = layout->cells.size - size_before;
    if (cols > PZ_MINES_MAX_SIDE || layout->rows == PZ_MINES_MAX_SIDE) {
        return pz_fail(error, PZ_INVALID, "line %zu takes the board past %d cells a side",
                       board->lines.number, PZ_MINES_MAX_SIDE);
    }
    if (layout->rows > 0 && cols != layout->cols) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu has %zu cells; make it %" PRIu32 ", like the rows above",
                       board->lines.number, cols, layout->cols);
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
    for (size_t rows = 0, above = 0; next_row(&board, rows == 0, &row); rows++) {
        size_t line = board.lines.number;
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
static pz_status read_symbols(drawing *board, pz_mines_layout *layout, char *mine,
                              pz_error *error) {
    board->numbered_cols = pz_margins_take_column_numbers(&board->lines, board->named);
    pz_margins_cut_closing(&board->lines, board->header);
    board->has_row_numbers = pz_margins_has_row_numbers(board->lines, board->named);
    board->spaces = spacing_of(board);
    layout->rows = 0;
    pz_text_clear(&layout->cells);
    pz_status status = check_one_board(*board, error);
    for (pz_span row; status == PZ_OK && next_row(board, layout->rows == 0, &row);) {
        status = add_row(row, board, layout, error);
    }
    status = status == PZ_OK ? check_shape(board, layout, error) : status;
    status = status == PZ_OK ? pz_symbols_find_mine(layout, mine, error) : status;
    return status == PZ_OK ? check_mine_count(board->header, layout, *mine, error) : status;
}

/* Whether numbers that failed as a header make sense as the first row, as "1 1" does above "* 1".
 * Where the mine is a digit from 0 to 8, the other digits are no counts. */
static bool is_first_row_sound(const pz_mines_layout *layout, char mine) {
    pz_span named = layout->mine_symbols;
    return (named.size && named.data[0] >= '0' && named.data[0] <= '8') || mine == '1' ||
           pz_symbols_count_right(layout, 1, mine);
}

/* Tries a first line of two or three numbers as a header, and then as part of the board. */
static pz_status read_board(pz_lines lines, pz_mines_layout *layout, char *mine, pz_error *error) {
    drawing plain = {lines, layout->mine_symbols};
    drawing headed = plain;
    headed.header = pz_margins_take_header(&headed.lines);
    pz_status status = read_symbols(&headed, layout, mine, error);
    if (status != PZ_INVALID || !headed.header.line) {
        return status;
    }
    status = read_symbols(&plain, layout, mine, NULL);
    bool is_sound = status != PZ_OK || plain.numbered_cols || plain.has_row_numbers ||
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
    spacing spaces = spacing_of(&(drawing){{line}, layout->mine_symbols});
    line = pz_span_trim(line);
    if (spaces == SEPARATED || line.size == 0 || !memchr(line.data, ' ', line.size)) {
        return spaces == FIELDS;
    }
    return spaces == SPACES_PAD || line.data[0] != '*';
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
    drawing board = {{file}};
    pz_margins_take_titles(&board.lines, board.named);
    pz_span row;
    if (!next_row(&board, true, &row)) {
        return false;
    }
    size_t usual = 0;
    for (pz_span rest = row; rest.size;) {
        char symbol = pz_symbol_take(&rest, board.named);
        usual += pz_symbol_is_usual(symbol) || is_delimiter(symbol);
    }
    return 2 * usual > count_characters(row) || is_as_wide_as_next(row, board.lines);
}
