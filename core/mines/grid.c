/* The ripple: a breadth-first search whose queue is the list of changes itself. */
#include "core/mines/grid.h"

/* Of the cell at `first` and the two after it, which lie in two bytes. */
static unsigned mines_in_three(const uint8_t *cells, size_t first) {
    unsigned three = (cells[first / 2] | (unsigned)cells[first / 2 + 1] << 8) >> first % 2 * 4;
    return (unsigned)(pz_cell_has_mine(three & 0xF) + pz_cell_has_mine(three >> 4 & 0xF) +
                      pz_cell_has_mine(three >> 8 & 0xF));
}

static unsigned mines_around(pz_grid grid, uint32_t row, uint32_t col) {
    /* Most cells are off the edge, where counting needs no loop. */
    if (row > 0 && col > 0 && row + 1 < grid.rows && col + 1 < grid.cols) {
        size_t left = pz_grid_index(grid, row, col - 1);
        return mines_in_three(grid.cells, left - grid.cols) + mines_in_three(grid.cells, left) +
               mines_in_three(grid.cells, left + grid.cols);
    }
    pz_area around = pz_area_around(grid.rows, grid.cols, row, col);
    unsigned mines = 0;
    for (uint32_t y = around.top; y <= around.bottom; y++) {
        for (uint32_t x = around.left; x <= around.right; x++) {
            mines += pz_cell_has_mine(pz_grid_cell(grid, y, x));
        }
    }
    return mines;
}

bool pz_grid_show(pz_grid grid, uint32_t row, uint32_t col, char symbol,
                  pz_mines_changes *changes) {
    if (changes->count == changes->capacity) {
        pz_mines_change *grown = pz_grow(changes->memory, changes->items, &changes->capacity,
                                         changes->count + 1, sizeof *grown);
        if (!grown) {
            return false;
        }
        changes->items = grown;
    }
    changes->items[changes->count++] =
        (pz_mines_change){(uint16_t)row, (uint16_t)col, symbol, pz_grid_symbol(grid, row, col)};
    pz_cell_set_symbol(grid.cells, pz_grid_index(grid, row, col), symbol);
    return true;
}

static char symbol_once_open(pz_grid grid, uint32_t row, uint32_t col) {
    if (pz_cell_has_mine(pz_grid_cell(grid, row, col))) {
        return PZ_MINES_HIT;
    }
    unsigned mines = mines_around(grid, row, col);
    return (char)(mines ? '0' + mines : PZ_MINES_BLANK);
}

static bool open_area(pz_grid grid, pz_area area, pz_mines_changes *changes) {
    for (uint32_t row = area.top; row <= area.bottom; row++) {
        for (uint32_t col = area.left; col <= area.right; col++) {
            if (pz_symbol_can_open(pz_grid_symbol(grid, row, col)) &&
                !pz_grid_show(grid, row, col, symbol_once_open(grid, row, col), changes)) {
                return false;
            }
        }
    }
    return true;
}

bool pz_grid_open(pz_grid grid, pz_area area, pz_mines_changes *changes) {
    size_t next = changes->count;
    bool fits = open_area(grid, area, changes);
    for (; fits && next < changes->count; next++) {
        pz_mines_change opened = changes->items[next];
        if (opened.symbol == PZ_MINES_BLANK) {
            pz_area around = pz_area_around(grid.rows, grid.cols, opened.row, opened.col);
            fits = open_area(grid, around, changes);
        }
    }
    return fits;
}
