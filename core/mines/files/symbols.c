/* The table of a layout's usual symbols, and the rules that tell which of them is the mine. */
#include "core/mines/files/symbols.h"

#include <inttypes.h>
#include <string.h>

#include "core/mines/grid.h"

enum { ASCII = 128, NO_BREAK_SPACE = 0xA0, BOMB = 0x1F4A3, EMOJI_STYLE = 0xFE0F };

typedef enum {
    UNKNOWN,
    BLANK,
    COUNT,
    MINE,
    MINE_OR_HIDDEN, /* in a position, a cell that is not open yet */
} meaning;

/* clang-format off */
static const meaning meanings[ASCII] = {
    ['.'] = BLANK, ['0'] = BLANK, [' '] = BLANK, ['-'] = BLANK, ['_'] = BLANK,
    ['E'] = BLANK, ['O'] = BLANK, ['o'] = BLANK,
    ['1'] = COUNT, ['2'] = COUNT, ['3'] = COUNT, ['4'] = COUNT,
    ['5'] = COUNT, ['6'] = COUNT, ['7'] = COUNT, ['8'] = COUNT,
    ['*'] = MINE, ['M'] = MINE, ['m'] = MINE, ['9'] = MINE,
    [PZ_SYMBOL_MINUS_ONE] = MINE, [PZ_SYMBOL_BOMB] = MINE, [PZ_SYMBOL_NAMED] = MINE,
    ['#'] = MINE_OR_HIDDEN, ['X'] = MINE_OR_HIDDEN, ['x'] = MINE_OR_HIDDEN,
};
/* clang-format on */

static meaning meaning_of(char symbol) {
    return meanings[(uint8_t)symbol];
}

static uint32_t take_character(pz_span *text) {
    uint32_t character = (uint8_t)text->data[0];
    size_t size = character < ASCII ? 1 : pz_utf8_decode(*text, &character);
    *text = pz_span_after(*text, size ? size : 1);
    uint32_t next = 0;
    if (text->size && (uint8_t)text->data[0] >= ASCII) {
        size = pz_utf8_decode(*text, &next);
        *text = pz_span_after(*text, next == EMOJI_STYLE ? size : 0);
    }
    return character == NO_BREAK_SPACE ? ' ' : character;
}

char pz_symbol_take(pz_span *text, pz_span named) {
    uint32_t character = take_character(text);
    while (named.size) {
        if (take_character(&named) == character) {
            return PZ_SYMBOL_NAMED;
        }
    }
    if (character == BOMB) {
        return PZ_SYMBOL_BOMB;
    }
    return (char)(character > PZ_SYMBOL_OTHER && character < ASCII ? character : PZ_SYMBOL_OTHER);
}

bool pz_symbol_is_separator(char symbol) {
    return strchr(PZ_MINES_SEPARATORS, symbol);
}

bool pz_symbol_is_delimiter(char symbol) {
    return pz_symbol_is_separator(symbol) && symbol != ' ' && symbol != '"';
}

char pz_symbol_take_cell(pz_span *row, pz_span named, bool stands_apart) {
    if (stands_apart && row->size >= 2 && memcmp(row->data, "-1", 2) == 0 &&
        (row->size == 2 || pz_symbol_is_separator(row->data[2]))) {
        *row = pz_span_after(*row, 2);
        return named.size && memchr(named.data, '-', named.size) ? PZ_SYMBOL_NAMED
                                                                 : PZ_SYMBOL_MINUS_ONE;
    }
    return pz_symbol_take(row, named);
}

bool pz_symbol_is_usual(char symbol) {
    return meaning_of(symbol) != UNKNOWN;
}

bool pz_symbol_is_blank(char symbol, pz_span named) {
    return named.size ? symbol != PZ_SYMBOL_NAMED && meaning_of(symbol) != COUNT
                      : meaning_of(symbol) == BLANK;
}

int pz_symbols_mines_around(const pz_mines_layout *layout, uint32_t row, uint32_t col, char mine) {
    pz_area area = pz_area_around(layout->rows, layout->cols, row, col);
    int mines = 0;
    for (size_t y = area.top; y <= area.bottom; y++) {
        for (size_t x = area.left; x <= area.right; x++) {
            mines += layout->cells.data[y * layout->cols + x] == mine;
        }
    }
    return mines;
}

bool pz_symbols_count_right(const pz_mines_layout *layout, uint32_t rows, char mine) {
    const char *cell = layout->cells.data;
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t col = 0; col < layout->cols; col++, cell++) {
            if (*cell != mine && meaning_of(*cell) == COUNT &&
                *cell - '0' != pz_symbols_mines_around(layout, row, col, mine)) {
                return false;
            }
        }
    }
    return true;
}

/* The symbols that a board uses, each once. */
typedef struct {
    char mines[ASCII], blanks[ASCII], counts[ASCII];
    size_t mine_count, blank_count, count_count;
} alphabet;

static alphabet alphabet_of(const pz_mines_layout *layout) {
    bool is_used[ASCII] = {false};
    for (size_t i = 0; i < layout->cells.size; i++) {
        is_used[(uint8_t)layout->cells.data[i]] = true;
    }
    alphabet used = {0};
    for (int symbol = 0; symbol < ASCII; symbol++) {
        if (is_used[symbol] && meanings[symbol] == BLANK) {
            used.blanks[used.blank_count++] = (char)symbol;
        } else if (is_used[symbol] && meanings[symbol] == COUNT) {
            used.counts[used.count_count++] = (char)symbol;
        } else if (is_used[symbol]) {
            used.mines[used.mine_count++] = (char)symbol;
        }
    }
    return used;
}

bool pz_symbols_have_counts(const pz_mines_layout *layout, char mine) {
    return !layout->mine_symbols.size && mine != '1' && alphabet_of(layout).count_count > 0;
}

static pz_status refuse_position(pz_error *error) {
    return pz_fail(error, PZ_INVALID,
                   "the board's numbers do not count its mines, so it looks like a position in "
                   "play, which is for /mines/analyze; if it is a layout, name its mine with "
                   "?mine=");
}

/* For a board with none of the usual symbols for a mine. */
static pz_status find_other_mine(const alphabet *used, char *mine, pz_error *error) {
    if (strcmp(used->counts, "1") == 0 && strspn(used->blanks, "0") == used->blank_count) {
        *mine = '1'; /* it cannot be a count, with nothing to count */
        return PZ_OK;
    }
    if (used->count_count) {
        return refuse_position(error);
    }
    if (used->blank_count > 1 && strspn(used->blanks, " .0") < used->blank_count) {
        return pz_fail(
            error, PZ_INVALID,
            "any of \"%s\" could be the board's mine; name it with ?mine=", used->blanks);
    }
    *mine = '*';
    return PZ_OK;
}

pz_status pz_symbols_find_mine(const pz_mines_layout *layout, char *mine, pz_error *error) {
    if (layout->mine_symbols.size) {
        *mine = PZ_SYMBOL_NAMED;
        return PZ_OK;
    }
    alphabet used = alphabet_of(layout);
    if (used.mine_count == 0) {
        return find_other_mine(&used, mine, error);
    }
    if (used.mine_count > 1) {
        return pz_fail(error, PZ_INVALID,
                       "the board has %zu symbols that could be a mine; name those that are with "
                       "?mine=, where # is written %%23",
                       used.mine_count);
    }
    *mine = used.mines[0];
    bool is_position =
        meaning_of(*mine) == MINE_OR_HIDDEN && !pz_symbols_count_right(layout, layout->rows, *mine);
    return is_position ? refuse_position(error) : PZ_OK;
}

pz_status pz_symbols_check_spaces(const pz_mines_layout *layout, char mine, pz_error *error) {
    size_t mines = 0;
    for (size_t i = 0; i < layout->cells.size; i++) {
        if (i % layout->cols % 2 && layout->cells.data[i] != ' ') {
            return PZ_OK;
        }
        mines += layout->cells.data[i] == mine;
    }
    if (mine != '*' && mines > 1) {
        return pz_fail(error, PZ_INVALID,
                       "the spaces could be clear cells, or only separate the cells; write each "
                       "clear cell as ., or remove the spaces");
    }
    return PZ_OK;
}
