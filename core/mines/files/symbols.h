/* What the characters of a layout stand for. Private to core/mines/files/. */
#ifndef PZ_MINES_SYMBOLS_H
#define PZ_MINES_SYMBOLS_H

#include "core/mines/files/files.h"

/* A symbol is kept as a byte: an ASCII character, or one of these. */
enum {
    PZ_SYMBOL_NAMED = 1, /* one of the characters that the caller names as mines */
    PZ_SYMBOL_BOMB,      /* the emoji */
    PZ_SYMBOL_MINUS_ONE, /* the number -1 */
    PZ_SYMBOL_OTHER,
};

/* Takes the first character off `text`, which must not be empty. `named` lists the mines. */
char pz_symbol_take(pz_span *text, pz_span named);

/* Whether it has a meaning without being named. */
bool pz_symbol_is_usual(char symbol);

/* Whether it stands for a clear cell, and is no count above 0. */
bool pz_symbol_is_blank(char symbol, pz_span named);

/* Whether each of the digits 1 to 8 in the first `rows` rows counts the `mine`s around it. */
bool pz_symbols_count_right(const pz_mines_layout *layout, uint32_t rows, char mine);

/* Finds which of the symbols in the layout's cells is the mine. Fails with PZ_INVALID unless that
 * is certain. */
pz_status pz_symbols_find_mine(const pz_mines_layout *layout, char *mine, pz_error *error);

#endif
