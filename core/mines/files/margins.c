/* Tells the text around a layout from its cells. Numbers that rise up to the board's edge are
 * never counts of mines, since a cell at the edge sees no mine that the one before it does not. */
#include "core/mines/files/margins.h"

#include <string.h>

#include "core/mines/files/symbols.h"

#define DIGITS "0123456789"

enum { TITLE_LETTERS = 3 }; /* distinct; fewer may be a row in other symbols */

static size_t run_of(pz_span text, const char *characters) {
    size_t size = 0;
    while (size < text.size && strchr(characters, text.data[size])) {
        size++;
    }
    return size;
}

static bool has_only(pz_span text, const char *characters) {
    return run_of(text, characters) == text.size;
}

static bool has(pz_span text, char character) {
    return text.size && memchr(text.data, character, text.size);
}

/* Takes a whole number that separators, a colon or the line's ends set apart. */
static bool take_number(pz_span *line, int64_t *number) {
    pz_span rest = pz_span_after(*line, run_of(*line, PZ_MINES_SEPARATORS));
    pz_span digits = {rest.data, run_of(rest, DIGITS)};
    rest = pz_span_after(rest, digits.size);
    if ((rest.size && !run_of(rest, PZ_MINES_SEPARATORS ":")) ||
        !pz_span_to_integer(digits, number)) {
        return false;
    }
    *line = rest;
    return true;
}

/* Whether it is a spreadsheet's row of cells in which one holds a word, such as #VALUE! */
static bool is_faulty_row(pz_span line) {
    char delimiter = has(line, ';') ? ';' : ',';
    size_t cells = 0;
    size_t words = 0;
    while (line.size) {
        size_t size = pz_span_trim(pz_span_cut(&line, delimiter)).size;
        cells += size == 1;
        words += size > 1;
    }
    return cells > words;
}

static bool is_title(pz_span line, pz_span named) {
    bool seen['z' - 'a' + 1] = {false};
    unsigned letters = 0;
    bool has_only_cells = true;
    for (pz_span rest = line; rest.size;) {
        int lower = (uint8_t)rest.data[0] | ('a' - 'A');
        if (lower >= 'a' && lower <= 'z' && !seen[lower - 'a']) {
            seen[lower - 'a'] = true;
            letters++;
        }
        char symbol = pz_symbol_take(&rest, named);
        /* B, F and W are on the board that a game shows. */
        has_only_cells &= pz_symbol_is_usual(symbol) || strchr("BFW" PZ_MINES_SEPARATORS, symbol);
    }
    return letters >= TITLE_LETTERS && !has_only_cells && !is_faulty_row(line);
}

/* Dashes are a row of clear cells, unless the board below writes those otherwise. */
static void take_underline(pz_lines *lines) {
    pz_lines below = *lines;
    pz_span line;
    if (pz_lines_next_filled(&below, &line) && has_only(line, "-_=+ ") && !has(below.rest, '-') &&
        !has(below.rest, '_') && (has(below.rest, '.') || has(below.rest, '0'))) {
        *lines = below;
    }
}

pz_span pz_margins_take_titles(pz_lines *lines, pz_span named) {
    pz_lines ahead = *lines;
    pz_span title = {0};
    for (pz_span line; pz_lines_next(&ahead, &line) && (!line.size || is_title(line, named));) {
        title = line.size ? line : title;
        *lines = ahead;
    }
    if (title.size) {
        take_underline(lines);
    }
    return title;
}

pz_mines_header pz_margins_take_header(pz_lines *lines) {
    pz_lines below = *lines;
    pz_span line;
    pz_mines_header header = {.mines = -1};
    if (!pz_lines_next_filled(&below, &line) || !take_number(&line, &header.rows) ||
        !take_number(&line, &header.cols)) {
        return header;
    }
    int64_t mines = 0;
    header.mines = take_number(&line, &mines) ? mines : -1;
    if (header.rows > 0 && header.cols > 0 && has_only(line, PZ_MINES_SEPARATORS)) {
        header.line = below.number;
        *lines = below;
    }
    return header;
}

/* Whether `count` rising numbers may be cells after all, in a board whose mine is a digit. */
static bool may_be_cells(size_t count, pz_span board, pz_span named) {
    return (count == 2 || run_of(named, DIGITS)) &&
           has_only(board, DIGITS PZ_MINES_SEPARATORS "\r\n");
}

/* How many numbers the line has, if they count up from 0 or 1. Past 9 they may be last digits. */
static size_t count_rising(pz_span line) {
    bool digits_touch = has_only(line, DIGITS);
    size_t count = 0;
    for (int64_t first = 0, number = 0; !has_only(line, PZ_MINES_SEPARATORS); count++) {
        if (digits_touch) {
            number = pz_symbol_take(&line, (pz_span){0}) - '0';
        } else if (!take_number(&line, &number)) {
            return 0;
        }
        first = count ? first : number;
        int64_t wanted = first + (int64_t)count;
        if (first > 1 || (number != wanted && number != wanted % 10) || count > PZ_MINES_MAX_SIDE) {
            return 0;
        }
    }
    return count;
}

size_t pz_margins_take_column_numbers(pz_lines *lines, pz_span named) {
    pz_lines below = *lines;
    pz_span line;
    size_t count = pz_lines_next_filled(&below, &line) ? count_rising(line) : 0;
    if (count < 2 || may_be_cells(count, below.rest, named)) {
        return 0;
    }
    *lines = below;
    take_underline(lines);
    return count;
}

static bool is_closing(pz_span line) {
    int64_t rows = 0;
    int64_t cols = 0;
    return take_number(&line, &rows) && take_number(&line, &cols) && !rows && !cols && !line.size;
}

static size_t count_words(pz_span line) {
    size_t words = 0;
    for (size_t i = 0; i < line.size; i++) {
        words += !strchr(PZ_MINES_SEPARATORS, line.data[i]) &&
                 (i == 0 || strchr(PZ_MINES_SEPARATORS, line.data[i - 1]));
    }
    return words;
}

bool pz_margins_cut_closing(pz_lines *lines, pz_mines_header header) {
    pz_lines ahead = *lines;
    pz_span last = {0};
    pz_span before = {0};
    int64_t rows_above = 0;
    int64_t rows = 0; /* a line of spaces may be one */
    for (pz_span line; pz_lines_next(&ahead, &line); rows += line.size > 0) {
        if (pz_span_trim(line).size) {
            before = last;
            last = pz_span_trim(line);
            rows_above = rows;
        }
    }
    if (rows_above < 1 || !is_closing(last)) {
        return false;
    }
    pz_span above = {lines->rest.data, (size_t)(last.data - lines->rest.data)};
    bool is_like_a_row = !has(above, '.') && count_words(before) == 2;
    if (is_like_a_row && !(header.line && rows_above == header.rows)) {
        return false;
    }
    lines->rest = above;
    return true;
}

bool pz_margins_has_row_numbers(pz_lines lines, pz_span named) {
    pz_span board = lines.rest;
    size_t count = 0;
    int64_t first = 0;
    for (pz_span line; pz_lines_next_filled(&lines, &line); count++) {
        int64_t number = 0;
        if (!take_number(&line, &number) || line.size == 0) {
            return false;
        }
        first = count ? first : number;
        if (first > 1 || number != first + (int64_t)count) {
            return false;
        }
    }
    return count >= 2 && !may_be_cells(count, board, named);
}

pz_span pz_margins_skip_row_number(pz_span row) {
    int64_t number = 0;
    if (!take_number(&row, &number)) {
        return row;
    }
    size_t gap = run_of(row, " :");
    if (gap < row.size && row.data[gap] == '|') {
        gap += 1 + run_of(pz_span_after(row, gap + 1), " "); /* a second bar ends an empty cell */
    }
    return pz_span_after(row, gap || !row.size ? gap : 1);
}
