/* The numbering of a board's squares, and the position before the first move. */
#include "core/checkers/position.h"

#include <string.h>

enum { DEFAULT_PIECE_ROWS = 3 };

const char *pz_checkers_side_name(pz_checkers_side side) {
    return side == PZ_CHECKERS_TOP ? "top" : "bottom";
}

pz_status pz_checkers_check_size(unsigned size, pz_error *error) {
    if (size < PZ_CHECKERS_MIN_SIZE || size > PZ_CHECKERS_MAX_SIZE || size % 2 != 0) {
        return pz_fail(error, PZ_INVALID, "size is %u, but must be even, and from %d to %d", size,
                       PZ_CHECKERS_MIN_SIZE, PZ_CHECKERS_MAX_SIZE);
    }
    return PZ_OK;
}

static unsigned most_piece_rows(unsigned size) {
    return size / 2 - 1;
}

unsigned pz_checkers_default_piece_rows(unsigned size) {
    return most_piece_rows(size) < DEFAULT_PIECE_ROWS ? most_piece_rows(size) : DEFAULT_PIECE_ROWS;
}

pz_status pz_checkers_set_up(unsigned size, unsigned piece_rows, pz_checkers_position *position,
                             pz_error *error) {
    pz_status status = pz_checkers_check_size(size, error);
    if (status != PZ_OK) {
        return status;
    }
    if (piece_rows < 1 || piece_rows > most_piece_rows(size)) {
        return pz_fail(error, PZ_INVALID,
                       "piece_rows is %u, but a game of size %u has room for 1 to %u", piece_rows,
                       size, most_piece_rows(size));
    }
    *position = (pz_checkers_position){.size = size, .turn = PZ_CHECKERS_TOP};
    unsigned last = pz_checkers_square_count(size);
    for (unsigned i = 0; i < piece_rows * size / 2; i++) {
        position->pieces[1 + i] = PZ_CHECKERS_TOP_MAN;
        position->pieces[last - i] = PZ_CHECKERS_BOTTOM_MAN;
    }
    return PZ_OK;
}

unsigned pz_checkers_square_count(unsigned size) {
    return size * size / 2;
}

unsigned pz_checkers_row(unsigned size, pz_checkers_square square) {
    return (square - 1U) * 2 / size;
}

unsigned pz_checkers_col(unsigned size, pz_checkers_square square) {
    return (square - 1U) * 2 % size + (pz_checkers_row(size, square) + 1) % 2;
}

pz_checkers_square pz_checkers_square_at(unsigned size, int row, int col) {
    if ((unsigned)row >= size || (unsigned)col >= size || (row + col) % 2 == 0) {
        return 0;
    }
    return (pz_checkers_square)(((unsigned)row * size + (unsigned)col) / 2 + 1);
}

bool pz_checkers_crowns(unsigned size, pz_checkers_side side, pz_checkers_square square) {
    return side == PZ_CHECKERS_TOP ? square > pz_checkers_square_count(size) - size / 2
                                   : square <= size / 2;
}

bool pz_checkers_same_position(const pz_checkers_position *a, const pz_checkers_position *b) {
    return a->size == b->size && a->turn == b->turn &&
           memcmp(&a->pieces[1], &b->pieces[1], pz_checkers_square_count(a->size)) == 0;
}
