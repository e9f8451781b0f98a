/* Reads a width and a size, and gives each square its colours. */
#include "core/exercises/drawing/layout.h"

const char *const pz_drawing_colour_names[] = {
    "not painted", "red", "black", "yellow", "green", "of another colour",
};

bool pz_drawing_expect_layout(pz_scanner *in, pz_drawing_layout *plan) {
    int64_t width = 0;
    int64_t size = 0;
    pz_expect_line(in, "a width");
    pz_expect_integer(in, "a width", (int64_t)PZ_DRAWING_MIN_SIDE * PZ_DRAWING_MIN_SIZE,
                      PZ_DRAWING_MAX_WIDTH, &width);
    pz_expect_line(in, "a size");
    int64_t most = width / PZ_DRAWING_MIN_SIDE < PZ_DRAWING_MAX_SIZE ? width / PZ_DRAWING_MIN_SIDE
                                                                     : PZ_DRAWING_MAX_SIZE;
    pz_expect_integer(in, "a size", PZ_DRAWING_MIN_SIZE, most, &size);
    *plan = (pz_drawing_layout){
        {(unsigned)size, PZ_DRAWING_PIECE_ROWS}, (unsigned)width, (double)width / (double)size};
    pz_error fault;
    if (pz_checkerboard_check_size(plan->board, &fault) != PZ_OK) {
        pz_scan_fail(in, "%s", fault.message);
    }
    return !in->failed;
}

pz_drawing_colour pz_drawing_square_colour(const pz_drawing_layout *plan, unsigned row,
                                           unsigned col) {
    return pz_checkerboard_square(plan->board, row, col) == PZ_SQUARE_LIGHT ? PZ_RED : PZ_BLACK;
}

pz_drawing_colour pz_drawing_piece_colour(const pz_drawing_layout *plan, unsigned row,
                                          unsigned col) {
    pz_square square = pz_checkerboard_square(plan->board, row, col);
    if (square == PZ_SQUARE_TOP_PIECE) {
        return PZ_YELLOW;
    }
    return square == PZ_SQUARE_BOTTOM_PIECE ? PZ_GREEN : PZ_UNPAINTED;
}
