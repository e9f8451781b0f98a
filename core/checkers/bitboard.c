/* Finds the moves of all pieces at once, by shifting sets of squares. */
#include "core/checkers/bitboard.h"

/* The two diagonals: a step along one is a shift by this many bits. */
enum { SHORT_SHIFT = 4, LONG_SHIFT = 5 };

/* What decides the moves of the side to move. */
typedef struct {
    uint64_t down, up; /* its pieces that may go that way */
    uint64_t opponents, empty;
} square_sets;

static inline square_sets sets_of(const pz_bitboard *board) {
    uint64_t top = board->pieces[PZ_CHECKERS_TOP], bottom = board->pieces[PZ_CHECKERS_BOTTOM];
    uint64_t empty = PZ_BITBOARD_SQUARES & ~(top | bottom);
    return board->turn == PZ_CHECKERS_TOP
               ? (square_sets){top, top & board->kings, bottom, empty}
               : (square_sets){bottom & board->kings, bottom, top, empty};
}

static inline uint64_t lowest_bit(uint64_t set) {
    return set & (0 - set);
}

/* The pieces that can jump down, or up, along one diagonal. */
static inline uint64_t jumpers_down(square_sets sets, unsigned shift) {
    return sets.down & (sets.opponents & sets.empty >> shift) >> shift;
}

static inline uint64_t jumpers_up(square_sets sets, unsigned shift) {
    return sets.up & (sets.opponents & sets.empty << shift) << shift;
}

static inline uint64_t jumpers(square_sets sets) {
    return jumpers_down(sets, SHORT_SHIFT) | jumpers_down(sets, LONG_SHIFT) |
           jumpers_up(sets, SHORT_SHIFT) | jumpers_up(sets, LONG_SHIFT);
}

/* Writes every way to finish a capture. `sets` has the moving piece alone, where it began. */
/* NOLINTNEXTLINE(misc-no-recursion): a capture has at most 9 jumps */
static pz_bitboard_move *add_captures(const square_sets *sets, pz_bitboard_move move,
                                      pz_bitboard_move *out) {
    const pz_bitboard_move *first = out;
    square_sets now = {sets->down ? move.to : 0, sets->up ? move.to : 0,
                       sets->opponents & ~move.captured, sets->empty};
    for (unsigned shift = SHORT_SHIFT; shift <= LONG_SHIFT; shift++) {
        if (jumpers_down(now, shift)) {
            pz_bitboard_move longer = {move.from, move.to << 2 * shift,
                                       move.captured | move.to << shift};
            out = add_captures(sets, longer, out);
        }
        if (jumpers_up(now, shift)) {
            pz_bitboard_move longer = {move.from, move.to >> 2 * shift,
                                       move.captured | move.to >> shift};
            out = add_captures(sets, longer, out);
        }
    }
    if (out == first) {
        *out++ = move;
    }
    return out;
}

static inline pz_bitboard_move *add_steps(square_sets sets, unsigned shift, pz_bitboard_move *out) {
    for (uint64_t left = sets.down & sets.empty >> shift; left; left &= left - 1) {
        *out++ = (pz_bitboard_move){lowest_bit(left), lowest_bit(left) << shift, 0};
    }
    for (uint64_t left = sets.up & sets.empty << shift; left; left &= left - 1) {
        *out++ = (pz_bitboard_move){lowest_bit(left), lowest_bit(left) >> shift, 0};
    }
    return out;
}

bool pz_bitboard_must_capture(const pz_bitboard *board) {
    return jumpers(sets_of(board)) != 0;
}

unsigned pz_bitboard_moves(const pz_bitboard *board,
                           pz_bitboard_move moves[PZ_BITBOARD_MAX_MOVES]) {
    square_sets sets = sets_of(board);
    pz_bitboard_move *out = moves;
    for (uint64_t left = jumpers(sets); left; left &= left - 1) {
        uint64_t from = lowest_bit(left);
        square_sets alone = {sets.down & from, sets.up & from, sets.opponents, sets.empty | from};
        out = add_captures(&alone, (pz_bitboard_move){from, from, 0}, out);
    }
    if (out == moves) {
        out = add_steps(sets, LONG_SHIFT, add_steps(sets, SHORT_SHIFT, out));
    }
    return (unsigned)(out - moves);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than `depth` */
uint64_t pz_bitboard_perft(const pz_bitboard *board, unsigned depth) {
    if (depth == 0) {
        return 1;
    }
    pz_bitboard_move moves[PZ_BITBOARD_MAX_MOVES];
    unsigned count = pz_bitboard_moves(board, moves);
    if (depth == 1) {
        return count;
    }
    uint64_t leaves = 0;
    for (unsigned i = 0; i < count; i++) {
        pz_bitboard next = pz_bitboard_after(board, moves[i]);
        leaves += pz_bitboard_perft(&next, depth - 1);
    }
    return leaves;
}

enum { LAST_SQUARE = PZ_BITBOARD_SIZE * PZ_BITBOARD_SIZE / 2 };

pz_bitboard pz_bitboard_of(const pz_checkers_position *position) {
    pz_bitboard board = {.turn = position->turn};
    for (unsigned square = 1; square <= LAST_SQUARE; square++) {
        pz_checkers_piece piece = position->pieces[square];
        uint64_t bit = pz_bitboard_bit((pz_checkers_square)square);
        if (piece != PZ_CHECKERS_EMPTY) {
            bool is_top = pz_checkers_belongs_to(piece, PZ_CHECKERS_TOP);
            board.pieces[is_top ? PZ_CHECKERS_TOP : PZ_CHECKERS_BOTTOM] |= bit;
            board.kings |= pz_checkers_is_king(piece) ? bit : 0;
        }
    }
    return board;
}

pz_checkers_position pz_bitboard_position(const pz_bitboard *board) {
    pz_checkers_position position = {.size = PZ_BITBOARD_SIZE, .turn = board->turn};
    for (unsigned square = 1; square <= LAST_SQUARE; square++) {
        uint64_t bit = pz_bitboard_bit((pz_checkers_square)square);
        pz_checkers_side side =
            board->pieces[PZ_CHECKERS_TOP] & bit ? PZ_CHECKERS_TOP : PZ_CHECKERS_BOTTOM;
        if (board->pieces[side] & bit) {
            position.pieces[square] = (uint8_t)(board->kings & bit ? pz_checkers_king_of(side)
                                                                   : pz_checkers_man_of(side));
        }
    }
    return position;
}

pz_bitboard_move pz_bitboard_move_of(const pz_checkers_move *move) {
    pz_bitboard_move bits = {pz_bitboard_bit(move->path[0]),
                             pz_bitboard_bit(move->path[move->length - 1]), 0};
    for (unsigned i = 0; i < move->captures; i++) {
        bits.captured |= pz_bitboard_bit(pz_checkers_captured_square(PZ_BITBOARD_SIZE, move, i));
    }
    return bits;
}
