/* Cells, their neighbours and the ripple. Private to core/mines/, since it sees the mines. */
#ifndef PZ_MINES_GRID_H
#define PZ_MINES_GRID_H

#include <stdbool.h>

#include "core/mines/cells.h"
#include "core/mines/changes.h"

/* A cell and its eight neighbours. */
enum { PZ_GRID_AREA = 9 };

/* Like a span, it owns nothing and is passed by value. */
typedef struct {
    uint32_t rows, cols;
    uint8_t *cells; /* see cells.h */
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

static inline size_t pz_grid_count(pz_grid grid) {
    return (size_t)grid.rows * grid.cols;
}

static inline size_t pz_grid_index(pz_grid grid, uint32_t row, uint32_t col) {
    return (size_t)row * grid.cols + col;
}

static inline unsigned pz_grid_cell(pz_grid grid, uint32_t row, uint32_t col) {
    return pz_cell_at(grid.cells, pz_grid_index(grid, row, col));
}

static inline char pz_grid_symbol(pz_grid grid, uint32_t row, uint32_t col) {
    return pz_cell_symbol(pz_grid_cell(grid, row, col));
}

static inline bool pz_symbol_is_open(char symbol) {
    return symbol == PZ_MINES_BLANK || (symbol >= '1' && symbol <= '8');
}

/* A flag protects its cell; a question mark does not. */
static inline bool pz_symbol_can_open(char symbol) {
    return symbol == PZ_MINES_HIDDEN || symbol == PZ_MINES_QUESTION;
}

/* Gives a cell another symbol and appends that to `changes`. Returns false if memory ran out. */
bool pz_grid_show(pz_grid grid, uint32_t row, uint32_t col, char symbol, pz_mines_changes *changes);

/* Opens what can be opened in `area` and ripples outwards through blanks, in time proportional to
 * the cells opened. Appends those to `changes`, nearest first. Returns false if memory ran out. */
bool pz_grid_open(pz_grid grid, pz_area area, pz_mines_changes *changes);

#endif
