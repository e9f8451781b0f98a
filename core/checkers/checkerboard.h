/* A checkerboard set up for play. The top-left square is light, and pieces stand on dark ones. */
#ifndef PZ_CHECKERBOARD_H
#define PZ_CHECKERBOARD_H

#include "core/base/status.h"

enum {
    PZ_CHECKERBOARD_MIN_SIZE = 2,
    PZ_CHECKERBOARD_MAX_SIZE = 200, /* its picture is about a megabyte */
};

/* Each is the character that stands for it in text. */
typedef enum {
    PZ_SQUARE_LIGHT = '.',
    PZ_SQUARE_DARK = '#',
    PZ_SQUARE_TOP_PIECE = 't',
    PZ_SQUARE_BOTTOM_PIECE = 'b',
} pz_square;

/* The functions that take one expect it to have passed both checks below. */
typedef struct {
    unsigned size;       /* squares along a side */
    unsigned piece_rows; /* of each player */
} pz_checkerboard;

/* These fail with PZ_INVALID: for a size that is odd or out of range, and for overlapping rows. */
pz_status pz_checkerboard_check_size(pz_checkerboard board, pz_error *error);
pz_status pz_checkerboard_check_piece_rows(pz_checkerboard board, pz_error *error);

/* Three, as in checkers, or as many as fit. */
unsigned pz_checkerboard_default_piece_rows(unsigned size);

/* Rows and columns count from 0 at the top left. */
pz_square pz_checkerboard_square(pz_checkerboard board, unsigned row, unsigned col);

#endif
