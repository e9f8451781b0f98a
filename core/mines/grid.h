/* Cells, their neighbours and the ripple. Private to core/mines/, since it sees the mines. */
#ifndef PZ_MINES_GRID_H
#define PZ_MINES_GRID_H

#include <stdbool.h>

#include "core/mines/changes.h"
#include "core/mines/rules.h"

/* A cell is one byte: the symbol that the player sees, and above it the bit that they must not.
 * Showing a board is then only a matter of masking. */
enum { PZ_GRID_SYMBOL = 0x7F, PZ_GRID_MINE = 0x80 };

/* A cell and its eight neighbours. */
enum { PZ_GRID_AREA = 9 };

typedef struct {
    uint32_t rows, cols;
    uint8_t *cells;               /* row by row */
    pz_mines_changes *lost_marks; /* if not NULL, gets each mark that is about to be replaced */
} pz_grid;

/* A rectangle of cells, its edges included. */
typedef struct {
    uint32_t top, left, bottom, right;
} pz_area;

/* The cell and those neighbours that a board of this size has. */
static inline pz_area pz_area_around(uint32_t rows, uint32_t cols, uint32_t row, uint32_t col) {
    return (pz_area){
        .top = row > 0 ? row - 1 : row,
        .left = col > 0 ? col - 1 : col,
        .bottom = row + 1 < rows ? row + 1 : row,
        .right = col + 1 < cols ? col + 1 : col,
    };
}

static inline uint8_t *pz_grid_cell(const pz_grid *grid, uint32_t row, uint32_t col) {
    return &grid->cells[(size_t)row * grid->cols + col];
}

static inline char pz_cell_symbol(uint8_t cell) {
    return (char)(cell & PZ_GRID_SYMBOL);
}

static inline void pz_cell_set_symbol(uint8_t *cell, char symbol) {
    *cell = (uint8_t)((*cell & PZ_GRID_MINE) | symbol);
}

static inline bool pz_symbol_is_open(char symbol) {
    return symbol == PZ_MINES_BLANK || (symbol >= '1' && symbol <= '8');
}

/* A flag protects its cell; a question mark does not. */
static inline bool pz_symbol_can_open(char symbol) {
    return symbol == PZ_MINES_HIDDEN || symbol == PZ_MINES_QUESTION;
}

/* The mines on the cell and its neighbours. */
unsigned pz_grid_mines_around(const pz_grid *grid, uint32_t row, uint32_t col);

/* Gives a cell another symbol and appends that to `changes`. Returns false if memory ran out. */
bool pz_grid_show(pz_grid *grid, uint32_t row, uint32_t col, char symbol,
                  pz_mines_changes *changes);

/* Opens what can be opened in `area` and ripples outwards through blanks, in time proportional to
 * the cells opened. Appends those to `changes`, nearest first. Returns false if memory ran out. */
bool pz_grid_open(pz_grid *grid, pz_area area, pz_mines_changes *changes);

#endif
