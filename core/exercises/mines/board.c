/* Reads a board's rows, and scatters mines over a new one. */
#include "core/exercises/mines/board.h"

#include <string.h>

#include "core/mines/minefield.h"

static bool expect_row(pz_scanner *in, const char *symbols, uint32_t cols, pz_span *row) {
    if (!pz_expect_line(in, "a row of the board") || !pz_expect_word(in, "a row", row)) {
        return false;
    }
    if (row->size != cols) {
        return pz_scan_fail(in, "expected a row of %u cells with no spaces, but got %zu: %s", cols,
                            row->size, pz_quote(*row).text);
    }
    for (size_t col = 0; col < cols; col++) {
        if (row->data[col] == '\0' || !strchr(symbols, row->data[col])) {
            return pz_scan_fail(in, "expected one of \"%s\" in column %zu, but got %s", symbols,
                                col, pz_quote((pz_span){row->data + col, 1}).text);
        }
    }
    return true;
}

bool pz_expect_board(pz_scanner *in, const char *symbols, pz_scanned_board *board) {
    int64_t rows = 0;
    int64_t cols = 0;
    pz_expect_line(in, "the numbers of rows and columns");
    pz_expect_integer(in, "a number of rows", 1, PZ_BOARD_MAX_SIDE, &rows);
    pz_expect_integer(in, "a number of columns", 1, PZ_BOARD_MAX_SIDE, &cols);
    board->rows = (uint32_t)rows;
    board->cols = (uint32_t)cols;
    for (uint32_t row = 0; row < board->rows; row++) {
        if (!expect_row(in, symbols, board->cols, &board->lines[row])) {
            return false;
        }
    }
    return true;
}

bool pz_expect_board_cell(pz_scanner *in, const pz_scanned_board *board, int64_t *row,
                          int64_t *col) {
    return pz_expect_integer(in, "a row", 0, board->rows - 1, row) &&
           pz_expect_integer(in, "a column", 0, board->cols - 1, col);
}

pz_status pz_start_scanned_game(pz_allocator *scratch, pz_scanner *in,
                                const pz_scanned_board *board, pz_mines **game) {
    pz_mines_rules rules = {0};
    pz_text minefield = {.memory = scratch};
    pz_status status = pz_minefield_read(board->lines, board->rows, &rules, &minefield, NULL);
    if (status == PZ_OK) {
        status = pz_mines_check_rules(&rules, NULL);
    }
    if (status == PZ_OK) {
        status = pz_mines_create(scratch, &rules, (pz_span){0}, game);
    }
    if (status == PZ_OK) {
        status = pz_mines_lay(*game, pz_text_span(&minefield));
    }
    if (status == PZ_INVALID) { /* the scanner has ruled out every other cause */
        pz_scan_fail(in, "every cell is a mine, but at least one must be \".\"");
    }
    pz_text_free(&minefield);
    return status;
}

bool pz_write_random_board(pz_written_board *board, pz_rng *rng, uint32_t mines, char clear,
                           char mine) {
    pz_text_printf(board->input, "%u %u\n", board->rows, board->cols);
    board->start = board->input->size;
    for (uint32_t left = board->rows * board->cols; left > 0; left--) {
        bool is_mine = pz_rng_below(rng, left) < mines;
        mines -= is_mine;
        pz_text_add_char(board->input, (char)(is_mine ? mine : clear));
        if ((left - 1) % board->cols == 0) {
            pz_text_add_char(board->input, '\n');
        }
    }
    return !board->input->failed;
}
