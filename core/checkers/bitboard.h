/* The rules of moves.h once more, for 8 by 8 alone, as sets of bits: what a search needs to visit
 * millions of positions. Nothing here allocates or fails.
 *
 * Each square has the bit below. Bits 8, 17 and 26 are left out, so that a step down the board is
 * always a shift by 4 or 5, and a step over the edge lands on no square.
 *
 *        0   1   2   3
 *      4   5   6   7
 *        9  10  11  12
 *     13  14  15  16
 *       18  19  20  21
 *     22  23  24  25
 *       27  28  29  30
 *     31  32  33  34
 */
#ifndef PZ_CHECKERS_BITBOARD_H
#define PZ_CHECKERS_BITBOARD_H

#include "core/checkers/moves.h"

enum {
    PZ_BITBOARD_SIZE = 8,
    PZ_BITBOARD_BITS = 35,
    PZ_BITBOARD_MAX_MOVES = 128, /* more than any position has, as a test shows */
};

#define PZ_BITBOARD_SQUARES UINT64_C(0x7FBFDFEFF)
#define PZ_BITBOARD_TOP_ROW UINT64_C(0xF)
#define PZ_BITBOARD_BOTTOM_ROW UINT64_C(0x780000000)

typedef struct {
    uint64_t pieces[2]; /* of each pz_checkers_side, men and kings */
    uint64_t kings;     /* of both sides */
    pz_checkers_side turn;
} pz_bitboard;

/* `from` and `to` have one bit each: the same, if a king lands where it began. */
typedef struct {
    uint64_t from, to, captured;
} pz_bitboard_move;

static inline uint64_t pz_bitboard_bit(pz_checkers_square square) {
    unsigned index = square - 1U;
    return UINT64_C(1) << (index + index / 8);
}

/* How many squares a set has. */
static inline unsigned pz_bitboard_count(uint64_t set) {
    set -= set >> 1 & UINT64_C(0x5555555555555555);
    set = (set & UINT64_C(0x3333333333333333)) + (set >> 2 & UINT64_C(0x3333333333333333));
    set = (set + (set >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (unsigned)(set * UINT64_C(0x0101010101010101) >> 56);
}

/* The squares one step down from any of `set`, and one step up. */
static inline uint64_t pz_bitboard_below(uint64_t set) {
    return (set << 4 | set << 5) & PZ_BITBOARD_SQUARES;
}

static inline uint64_t pz_bitboard_above(uint64_t set) {
    return (set >> 4 | set >> 5) & PZ_BITBOARD_SQUARES;
}

/* The position must have size 8. */
pz_bitboard pz_bitboard_of(const pz_checkers_position *position);
pz_checkers_position pz_bitboard_position(const pz_bitboard *board);

/* To go the other way, look among the position's legal moves for one that gives the same. */
pz_bitboard_move pz_bitboard_move_of(const pz_checkers_move *move);

/* Whether the side to move can capture, and so must. */
bool pz_bitboard_must_capture(const pz_bitboard *board);

/* Writes the legal moves, in an order of its own, and returns their count. Two paths that take the
 * same pieces between the same squares give the same move twice. */
unsigned pz_bitboard_moves(const pz_bitboard *board, pz_bitboard_move moves[PZ_BITBOARD_MAX_MOVES]);

/* The board after a legal move. To unmake it, keep the board before. */
static inline pz_bitboard pz_bitboard_after(const pz_bitboard *board, pz_bitboard_move move) {
    bool top = board->turn == PZ_CHECKERS_TOP;
    uint64_t moved = move.from ^ move.to;
    uint64_t kings = board->kings & ~move.captured;
    kings ^= kings & move.from ? moved : 0;
    /* A man never comes to its own first row, so whatever lands on either is a king. */
    kings |= move.to & (PZ_BITBOARD_TOP_ROW | PZ_BITBOARD_BOTTOM_ROW);
    return (pz_bitboard){{board->pieces[PZ_CHECKERS_TOP] ^ (top ? moved : move.captured),
                          board->pieces[PZ_CHECKERS_BOTTOM] ^ (top ? move.captured : moved)},
                         kings,
                         pz_checkers_opponent(board->turn)};
}

/* The leaves of the game tree at `depth`, by which move generators are compared ("perft"). */
uint64_t pz_bitboard_perft(const pz_bitboard *board, unsigned depth);

#endif
