/* The input of `checkerboard-drawing`, and the picture that it asks for. */
#ifndef PZ_EXERCISES_DRAWING_LAYOUT_H
#define PZ_EXERCISES_DRAWING_LAYOUT_H

#include "core/checkers/checkerboard.h"
#include "core/exercises/scanner.h"

enum {
    PZ_DRAWING_PIECE_ROWS = 3,
    PZ_DRAWING_MIN_SIZE = 2 * PZ_DRAWING_PIECE_ROWS,
    PZ_DRAWING_MAX_SIZE = 32,
    PZ_DRAWING_MIN_SIDE = 10,    /* of a square, so that most of it is far from its edges */
    PZ_DRAWING_MAX_WIDTH = 1000, /* every shape may cover every pixel, so this bounds the work */
};

typedef enum {
    PZ_UNPAINTED,
    PZ_RED,
    PZ_BLACK,
    PZ_YELLOW,
    PZ_GREEN,
    PZ_OTHER_COLOUR
} pz_drawing_colour;

/* By `pz_drawing_colour`. */
extern const char *const pz_drawing_colour_names[];

typedef struct {
    pz_checkerboard board;
    unsigned width;
    double side; /* of a square */
} pz_drawing_layout;

/* False if the input is not valid; `in` then says why. */
bool pz_drawing_expect_layout(pz_scanner *in, pz_drawing_layout *plan);

pz_drawing_colour pz_drawing_square_colour(const pz_drawing_layout *plan, unsigned row,
                                           unsigned col);

/* PZ_UNPAINTED where no piece stands. */
pz_drawing_colour pz_drawing_piece_colour(const pz_drawing_layout *plan, unsigned row,
                                          unsigned col);

#endif
