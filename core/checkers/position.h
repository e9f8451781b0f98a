/* A position of English draughts: its board, its pieces and the side to move. */
#ifndef PZ_CHECKERS_POSITION_H
#define PZ_CHECKERS_POSITION_H

#include "core/base/status.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    /* The smallest board with a row for each side and room between them. */
    PZ_CHECKERS_MIN_SIZE = 4,
    /* The largest whose columns can be named by letters. */
    PZ_CHECKERS_MAX_SIZE = 26,
    PZ_CHECKERS_DEFAULT_SIZE = 8,
    PZ_CHECKERS_MAX_SQUARES = PZ_CHECKERS_MAX_SIZE * PZ_CHECKERS_MAX_SIZE / 2,
};

/* The top side moves first. PDN calls it Black, and the bottom side White. */
typedef enum { PZ_CHECKERS_TOP, PZ_CHECKERS_BOTTOM } pz_checkers_side;

/* What stands on a square. Each piece is the letter that shows it in text. */
typedef enum {
    PZ_CHECKERS_EMPTY = 0,
    PZ_CHECKERS_TOP_MAN = 't',
    PZ_CHECKERS_TOP_KING = 'T',
    PZ_CHECKERS_BOTTOM_MAN = 'b',
    PZ_CHECKERS_BOTTOM_KING = 'B',
} pz_checkers_piece;

/* The dark squares count from 1, row by row from the top left, where the corner is light. */
typedef uint16_t pz_checkers_square;

/* A plain value, which may be copied. One that is filled in by hand must have a valid size, and no
 * man on the row that would crown it. */
typedef struct {
    unsigned size; /* squares along a side */
    pz_checkers_side turn;
    uint8_t pieces[PZ_CHECKERS_MAX_SQUARES + 1]; /* a pz_checkers_piece for each square, from 1 */
} pz_checkers_position;

/* "top" or "bottom". */
const char *pz_checkers_side_name(pz_checkers_side side);

static inline pz_checkers_side pz_checkers_opponent(pz_checkers_side side) {
    return side == PZ_CHECKERS_TOP ? PZ_CHECKERS_BOTTOM : PZ_CHECKERS_TOP;
}

static inline bool pz_checkers_is_king(pz_checkers_piece piece) {
    return piece == PZ_CHECKERS_TOP_KING || piece == PZ_CHECKERS_BOTTOM_KING;
}

static inline pz_checkers_piece pz_checkers_man_of(pz_checkers_side side) {
    return side == PZ_CHECKERS_TOP ? PZ_CHECKERS_TOP_MAN : PZ_CHECKERS_BOTTOM_MAN;
}

static inline pz_checkers_piece pz_checkers_king_of(pz_checkers_side side) {
    return side == PZ_CHECKERS_TOP ? PZ_CHECKERS_TOP_KING : PZ_CHECKERS_BOTTOM_KING;
}

/* False for an empty square. */
static inline bool pz_checkers_belongs_to(pz_checkers_piece piece, pz_checkers_side side) {
    return piece == pz_checkers_man_of(side) || piece == pz_checkers_king_of(side);
}

/* Whether a piece may move that many rows down the board; a negative number is up. */
static inline bool pz_checkers_may_move(pz_checkers_piece piece, int rows) {
    return piece != (rows > 0 ? PZ_CHECKERS_BOTTOM_MAN : PZ_CHECKERS_TOP_MAN);
}

/* Fails with PZ_INVALID for a size that is odd or out of range. */
pz_status pz_checkers_check_size(unsigned size, pz_error *error);

/* The rows of men that each side starts with: three, or as many as leave two rows empty. */
unsigned pz_checkers_default_piece_rows(unsigned size);

/* The position before the first move. Fails with PZ_INVALID for a bad size, or unless `piece_rows`
 * is from 1 to size / 2 - 1. */
pz_status pz_checkers_set_up(unsigned size, unsigned piece_rows, pz_checkers_position *position,
                             pz_error *error);

/* The number of the last square. */
unsigned pz_checkers_square_count(unsigned size);

/* Rows and columns count from 0 at the top left. `square` must be on the board. */
unsigned pz_checkers_row(unsigned size, pz_checkers_square square);
unsigned pz_checkers_col(unsigned size, pz_checkers_square square);

/* The square in that row and column, or 0 for a light one or outside the board. */
pz_checkers_square pz_checkers_square_at(unsigned size, int row, int col);

/* Whether a man of `side` is crowned on `square`. */
bool pz_checkers_crowns(unsigned size, pz_checkers_side side, pz_checkers_square square);

bool pz_checkers_same_position(const pz_checkers_position *a, const pz_checkers_position *b);

#endif
