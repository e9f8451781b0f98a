/* Turns a board that shows its mines into a grid, so that the game's own ripple can run on it. */
#include "core/mines/reveal.h"

#include "core/mines/grid.h"

bool pz_mines_reveal_takes(char symbol) {
    return symbol == PZ_MINES_HIDDEN || symbol == PZ_MINES_MINE || symbol == PZ_MINES_HIT ||
           pz_symbol_is_open(symbol);
}

pz_status pz_mines_reveal(pz_allocator *scratch, char *board, uint32_t rows, uint32_t cols,
                          int64_t row, int64_t col, pz_error *error) {
    pz_status status = pz_mines_check_cell(rows, cols, row, col, error);
    if (status != PZ_OK) {
        return status;
    }
    size_t count = (size_t)rows * cols;
    pz_grid grid = {rows, cols, pz_allocate(scratch, pz_cells_size(count), 1)};
    if (!grid.cells) {
        return PZ_NO_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        pz_cell_set(grid.cells, i, pz_cell_of(board[i], board[i] == PZ_MINES_MINE));
    }
    pz_area clicked = {(uint32_t)row, (uint32_t)col, (uint32_t)row, (uint32_t)col};
    pz_mines_changes changes = {.memory = scratch};
    status = pz_grid_open(grid, clicked, &changes) ? PZ_OK : PZ_NO_MEMORY;
    pz_mines_changes_free(&changes);
    for (size_t i = 0; i < count; i++) {
        board[i] = pz_cell_symbol_at_the_end(pz_cell_at(grid.cells, i));
    }
    pz_free(scratch, grid.cells);
    return status;
}
