/* Reads and writes a position as its size, the side to move and the rows of the board. */
#include "core/exercises/checkers/input.h"

#include "core/checkers/checkerboard.h"

static bool read_square(pz_scanner *in, pz_checkers_position *position, int row, int col,
                        char letter) {
    pz_checkers_square square = pz_checkers_square_at(position->size, row, col);
    if (letter == (square ? PZ_SQUARE_DARK : PZ_SQUARE_LIGHT)) {
        return true;
    }
    if (!square) {
        return pz_scan_fail(in, "column %d (from 0) is a light square, so it must be \".\"", col);
    }
    pz_checkers_piece piece = (unsigned char)letter;
    pz_checkers_side side =
        pz_checkers_belongs_to(piece, PZ_CHECKERS_TOP) ? PZ_CHECKERS_TOP : PZ_CHECKERS_BOTTOM;
    if (!pz_checkers_belongs_to(piece, side)) {
        return pz_scan_fail(in, "column %d (from 0) is a dark square, so it must be one of #tTbB",
                            col);
    }
    if (!pz_checkers_is_king(piece) && pz_checkers_crowns(position->size, side, square)) {
        return pz_scan_fail(in, "the man in column %d (from 0) would have been crowned", col);
    }
    position->pieces[square] = (uint8_t)piece;
    return true;
}

static void read_row(pz_scanner *in, pz_checkers_position *position, int row) {
    pz_span letters = {0};
    pz_expect_line(in, "a row of the board");
    if (pz_expect_word(in, "a row of the board", &letters) && letters.size != position->size) {
        pz_scan_fail(in, "expected a row of %u squares, but got %zu", position->size, letters.size);
    }
    for (size_t col = 0; col < letters.size && !in->failed; col++) {
        read_square(in, position, row, (int)col, letters.data[col]);
    }
}

bool pz_expect_checkers_position(pz_scanner *in, pz_checkers_position *position) {
    static const char *const sides[] = {"top", "bottom", NULL};
    int64_t size = 0;
    size_t turn = 0;
    pz_error fault;
    pz_expect_line(in, "a size and the side to move");
    pz_expect_integer(in, "a size", PZ_CHECKERS_MIN_SIZE, PZ_CHECKERS_MAX_SIZE, &size);
    if (pz_checkers_check_size((unsigned)size, &fault) != PZ_OK) {
        pz_scan_fail(in, "%s", fault.message);
    }
    pz_expect_choice(in, sides, &turn);
    *position = (pz_checkers_position){.size = (unsigned)size, .turn = (pz_checkers_side)turn};
    for (int row = 0; row < size && !in->failed; row++) {
        read_row(in, position, row);
    }
    return !in->failed;
}

static char letter_at(const pz_checkers_position *position, int row, int col) {
    pz_checkers_square square = pz_checkers_square_at(position->size, row, col);
    if (!square) {
        return PZ_SQUARE_LIGHT;
    }
    return (char)(position->pieces[square] ? position->pieces[square] : PZ_SQUARE_DARK);
}

void pz_write_checkers_input(const pz_checkers_position *position, pz_text *input) {
    pz_text_printf(input, "%u %s\n", position->size, pz_checkers_side_name(position->turn));
    for (int row = 0; row < (int)position->size; row++) {
        for (int col = 0; col < (int)position->size; col++) {
            pz_text_add_char(input, letter_at(position, row, col));
        }
        pz_text_add_char(input, '\n');
    }
}
