/* What is settled before a game of minesweeper begins, and the symbols that boards are shown in. */
#ifndef PZ_MINES_RULES_H
#define PZ_MINES_RULES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/base/status.h"

/* A million cells: far more than a person plays, and still opened in a blink. */
enum { PZ_MINES_MAX_SIDE = 1000, PZ_MINES_MAX_CELLS = PZ_MINES_MAX_SIDE * PZ_MINES_MAX_SIDE };

/* How a cell looks. An open cell next to mines is their count, '1' to '8'. */
enum {
    PZ_MINES_HIDDEN = 'E',
    PZ_MINES_BLANK = 'B',
    PZ_MINES_FLAG = 'F',
    PZ_MINES_QUESTION = '?',
    /* These appear once the game is over. */
    PZ_MINES_HIT = 'X',
    PZ_MINES_MINE = 'M',
    PZ_MINES_WRONG_FLAG = 'W',
};

/* What the first click is promised. Stored games hold these numbers. */
typedef enum {
    PZ_MINES_FIRST_OPENING, /* no mine on it, nor beside it if the rest of the board has room */
    PZ_MINES_FIRST_SAFE,    /* no mine on it */
    PZ_MINES_FIRST_ANY,     /* nothing */
} pz_mines_first_click;

typedef struct {
    uint32_t rows, cols, mines;
    pz_mines_first_click first_click;
    bool no_guess;    /* logic alone wins it from the first click */
    bool assists_off; /* no hints, solver or undo; for the caller to enforce */
} pz_mines_rules;

typedef struct {
    const char *name;
    pz_mines_rules rules;
} pz_mines_preset;

/* The usual boards, the default first. NULL past the last. */
const pz_mines_preset *pz_mines_preset_at(size_t index);

size_t pz_mines_cell_count(const pz_mines_rules *rules);

/* Fails with PZ_INVALID unless a game can be played by these rules. */
pz_status pz_mines_check_rules(const pz_mines_rules *rules, pz_error *error);

/* Fails with PZ_OUT_OF_BOUNDS unless a board of that size has the cell. */
pz_status pz_mines_check_cell(uint32_t rows, uint32_t cols, int64_t row, int64_t col,
                              pz_error *error);

#endif
