/* What the characters of a layout stand for. Private to core/mines/files/. */
#ifndef PZ_MINES_SYMBOLS_H
#define PZ_MINES_SYMBOLS_H

#include "core/mines/files/files.h"

/* What may stand between cells, or between numbers. */
#define PZ_MINES_SEPARATORS " \t,;|\""

/* A symbol is kept as a byte: an ASCII character, or one of these. */
enum {
    PZ_SYMBOL_NAMED = 1, /* one of the characters that the caller names as mines */
    PZ_SYMBOL_BOMB,      /* the emoji */
    PZ_SYMBOL_MINUS_ONE, /* the number -1 */
    PZ_SYMBOL_OTHER,
};

/* Takes the first character off `text`, which must not be empty. `named` lists the mines. */
char pz_symbol_take(pz_span *text, pz_span named);

/* The same, but where cells stand apart, -1 is one symbol. */
char pz_symbol_take_cell(pz_span *row, pz_span named, bool stands_apart);

bool pz_symbol_is_separator(char symbol);

/* Whether it is a separator that ends a field, unlike a space or a quote. */
bool pz_symbol_is_delimiter(char symbol);

/* Whether it has a meaning without being named. */
bool pz_symbol_is_usual(char symbol);

/* Whether it stands for a clear cell, and is no count above 0. */
bool pz_symbol_is_blank(char symbol, pz_span named);

int pz_symbols_mines_around(const pz_mines_layout *layout, uint32_t row, uint32_t col, char mine);

/* Whether some cells are meant to count the mines around them. */
bool pz_symbols_have_counts(const pz_mines_layout *layout, char mine);

/* Whether each of the digits 1 to 8 in the first `rows` rows counts the `mine`s around it. */
bool pz_symbols_count_right(const pz_mines_layout *layout, uint32_t rows, char mine);

/* Finds which of the symbols in the layout's cells is the mine. Fails with PZ_INVALID unless that
 * is certain. */
pz_status pz_symbols_find_mine(const pz_mines_layout *layout, char *mine, pz_error *error);

/* For a board whose spaces were read as cells. Beside `*` they are, by the format's own rule.
 * Beside another symbol this fails with PZ_INVALID if they could as well only separate, as in `x
 * x`. */
pz_status pz_symbols_check_spaces(const pz_mines_layout *layout, char mine, pz_error *error);

#endif
