/* The ripple: a breadth-first search whose queue is the list of changes itself. */
#include "core/mines/grid.h"

static unsigned mines_in_three(const uint8_t *middle) {
    return (unsigned)(middle[-1] / PZ_GRID_MINE + middle[0] / PZ_GRID_MINE +
                      middle[1] / PZ_GRID_MINE);
}

unsigned pz_grid_mines_around(const pz_grid *grid, uint32_t row, uint32_t col) {
    /* Most cells are off the edge, where counting needs no loop. */
    if (row > 0 && col > 0 && row + 1 < grid->rows && col + 1 < grid->cols) {
        const uint8_t *cell = pz_grid_cell(grid, row, col);
        return mines_in_three(cell - grid->cols) + mines_in_three(cell) +
               mines_in_three(cell + grid->cols);
    }
    pz_area around = pz_area_around(grid->rows, grid->cols, row, col);
    unsigned mines = 0;
    for (uint32_t y = around.top; y <= around.bottom; y++) {
        for (uint32_t x = around.left; x <= around.right; x++) {
            mines += *pz_grid_cell(grid, y, x) / PZ_GRID_MINE;
        }
    }
    return mines;
}

static inline bool append(pz_mines_changes *changes, uint32_t row, uint32_t col, char symbol) {
    if (changes->count == changes->capacity) {
        pz_mines_change *grown = pz_grow(changes->memory, changes->items, &changes->capacity,
                                         changes->count + 1, sizeof *grown);
        if (!grown) {
            return false;
        }
        changes->items = grown;
    }
    changes->items[changes->count++] = (pz_mines_change){(uint16_t)row, (uint16_t)col, symbol};
    return true;
}

bool pz_grid_show(pz_grid *grid, uint32_t row, uint32_t col, char symbol,
                  pz_mines_changes *changes) {
    uint8_t *cell = pz_grid_cell(grid, row, col);
    char before = pz_cell_symbol(*cell);
    bool loses_mark = before != PZ_MINES_HIDDEN && grid->lost_marks;
    if ((loses_mark && !append(grid->lost_marks, row, col, before)) ||
        !append(changes, row, col, symbol)) {
        return false;
    }
    pz_cell_set_symbol(cell, symbol);
    return true;
}

static char symbol_once_open(const pz_grid *grid, uint32_t row, uint32_t col) {
    if (*pz_grid_cell(grid, row, col) & PZ_GRID_MINE) {
        return PZ_MINES_HIT;
    }
    unsigned mines = pz_grid_mines_around(grid, row, col);
    return (char)(mines ? '0' + mines : PZ_MINES_BLANK);
}

static bool open_area(pz_grid *grid, pz_area area, pz_mines_changes *changes) {
    for (uint32_t row = area.top; row <= area.bottom; row++) {
        for (uint32_t col = area.left; col <= area.right; col++) {
            if (pz_symbol_can_open(pz_cell_symbol(*pz_grid_cell(grid, row, col))) &&
                !pz_grid_show(grid, row, col, symbol_once_open(grid, row, col), changes)) {
                return false;
            }
        }
    }
    return true;
}

bool pz_grid_open(pz_grid *grid, pz_area area, pz_mines_changes *changes) {
    size_t next = changes->count;
    bool fits = open_area(grid, area, changes);
    for (; fits && next < changes->count; next++) {
        pz_mines_change opened = changes->items[next];
        if (opened.symbol == PZ_MINES_BLANK) {
            pz_area around = pz_area_around(grid->rows, grid->cols, opened.row, opened.col);
            fits = open_area(grid, around, changes);
        }
    }
    return fits;
}
