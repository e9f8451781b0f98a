/* The squares of a checkerboard, and the checks of its size. */
#include "core/checkers/checkerboard.h"

enum { CHECKERS_PIECE_ROWS = 3 };

pz_status pz_checkerboard_check_size(pz_checkerboard board, pz_error *error) {
    if (board.size < PZ_CHECKERBOARD_MIN_SIZE || board.size > PZ_CHECKERBOARD_MAX_SIZE) {
        return pz_fail(error, PZ_INVALID, "size is %u, but must be from %d to %d", board.size,
                       PZ_CHECKERBOARD_MIN_SIZE, PZ_CHECKERBOARD_MAX_SIZE);
    }
    if (board.size % 2 != 0) {
        return pz_fail(error, PZ_INVALID, "size is %u, but must be even; try %u or %u", board.size,
                       board.size - 1, board.size + 1);
    }
    return PZ_OK;
}

pz_status pz_checkerboard_check_piece_rows(pz_checkerboard board, pz_error *error) {
    if (board.piece_rows > board.size / 2) {
        return pz_fail(error, PZ_INVALID,
                       "piece_rows is %u, so the two sides would overlap; a board of size %u has "
                       "room for 0 to %u",
                       board.piece_rows, board.size, board.size / 2);
    }
    return PZ_OK;
}

unsigned pz_checkerboard_default_piece_rows(unsigned size) {
    return size / 2 < CHECKERS_PIECE_ROWS ? size / 2 : CHECKERS_PIECE_ROWS;
}

pz_square pz_checkerboard_square(pz_checkerboard board, unsigned row, unsigned col) {
    if ((row + col) % 2 == 0) {
        return PZ_SQUARE_LIGHT;
    }
    if (row < board.piece_rows) {
        return PZ_SQUARE_TOP_PIECE;
    }
    return row >= board.size - board.piece_rows ? PZ_SQUARE_BOTTOM_PIECE : PZ_SQUARE_DARK;
}
