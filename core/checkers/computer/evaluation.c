/* The terms of the evaluation on 8 by 8, and their weights. */
#include "core/checkers/computer/evaluation.h"

#include "core/checkers/computer/endgame.h"

/* Squares as the top side sees them. The board is turned round for the other. */
#define BRIDGE UINT64_C(0x000000005)        /* 1 and 3 */
#define HOME_MIDDLE UINT64_C(0x000000002)   /* 2 */
#define CENTRE UINT64_C(0x00018CC00)        /* 10, 11, 14, 15, 18 and 19 */
#define SIDES UINT64_C(0x040603010)         /* 5, 12, 13, 20, 21 and 28 */
#define MIDDLE_ROWS UINT64_C(0x0003DE000)   /* 13 to 20 */
#define FAR_ROWS UINT64_C(0x07BC00000)      /* 21 to 28 */
#define INNER UINT64_C(0x00198CC00)         /* the centre, 22 and 23 */
#define SINGLE_CORNER UINT64_C(0x000000088) /* 4 and 8 */

enum {
    MEN,
    KINGS,
    MEN_ON_BRIDGE,
    MEN_AT_HOME_MIDDLE,
    MEN_IN_SINGLE_CORNER,
    MEN_IN_CENTRE,
    MEN_AT_SIDES,
    MEN_IN_MIDDLE_ROWS,
    MEN_IN_FAR_ROWS,
    MEN_BACKED,
    MEN_RUNNING,
    SAFE_STEPS,
    KINGS_INSIDE,
    KINGS_TRAPPED,
    HAS_KING,
    PIECES_THREATENED,
    TURN,
};

/* Fitted to self-play, then moved back towards a plain count of pieces for as long as that won more
 * games. */
const pz_checkers_weight pz_checkers_weights[PZ_CHECKERS_TERMS] = {
    {"men", 100, 100},
    {"kings", 140, 138},
    {"men on the bridge", 26, 14},
    {"men at home, in the middle", 28, 6},
    {"men in the single corner", 0, -10},
    {"men in the centre", 8, -4},
    {"men at the sides", 4, 0},
    {"men in the middle rows", -9, 8},
    {"men in the far rows", -13, 16},
    {"men backed by a piece", 4, 3},
    {"men with a clear run", 36, 8},
    {"safe steps", 6, 1},
    {"kings inside", 15, 3},
    {"kings trapped", -12, -20},
    {"has a king", 5, 24},
    {"pieces threatened", -28, -15},
    {"the turn", 2, 2},
};

/* Turns the board half round, which reverses its bits. */
static uint64_t turned(uint64_t set) {
    set = (set >> 1 & UINT64_C(0x5555555555555555)) | (set & UINT64_C(0x5555555555555555)) << 1;
    set = (set >> 2 & UINT64_C(0x3333333333333333)) | (set & UINT64_C(0x3333333333333333)) << 2;
    set = (set >> 4 & UINT64_C(0x0F0F0F0F0F0F0F0F)) | (set & UINT64_C(0x0F0F0F0F0F0F0F0F)) << 4;
    set = (set >> 8 & UINT64_C(0x00FF00FF00FF00FF)) | (set & UINT64_C(0x00FF00FF00FF00FF)) << 8;
    set = (set >> 16 & UINT64_C(0x0000FFFF0000FFFF)) | (set & UINT64_C(0x0000FFFF0000FFFF)) << 16;
    return (set >> 32 | set << 32) >> (64 - PZ_BITBOARD_BITS);
}

/* The squares that `other`, which moves up, could jump over to land on one of `open`. */
static uint64_t attacked(uint64_t other, uint64_t kings, uint64_t open) {
    uint64_t down = other & kings;
    return (other >> 4 & open << 4) | (other >> 5 & open << 5) | (down << 4 & open >> 4) |
           (down << 5 & open >> 5);
}

/* The squares from which a man is crowned within three steps, none of them next to `other`. */
static uint64_t clear_runs(uint64_t other, uint64_t empty) {
    uint64_t clear = empty & ~pz_bitboard_above(other);
    uint64_t starts = pz_bitboard_above(empty & PZ_BITBOARD_BOTTOM_ROW);
    starts |= pz_bitboard_above(starts & clear);
    return starts | pz_bitboard_above(starts & clear);
}

static int count(uint64_t set) {
    return (int)pz_bitboard_count(set);
}

/* Counts the terms of `own`, which moves down. */
static void count_side(uint64_t own, uint64_t other, uint64_t all_kings, int *counts) {
    uint64_t men = own & ~all_kings, kings = own & all_kings;
    uint64_t empty = PZ_BITBOARD_SQUARES & ~(own | other);
    /* A piece that steps may be jumped onto the square that it left. */
    uint64_t safe = empty & ~attacked(other, all_kings, empty | own);
    uint64_t safe_if_backed = empty & ~attacked(other, all_kings, empty);
    uint64_t steps = (own << 4 & own << 5 & safe_if_backed) |
                     ((pz_bitboard_below(own) | pz_bitboard_above(kings)) & safe);

    counts[MEN] = count(men);
    counts[MEN_ON_BRIDGE] = count(men & BRIDGE);
    counts[MEN_AT_HOME_MIDDLE] = (men & HOME_MIDDLE) != 0;
    counts[MEN_IN_SINGLE_CORNER] = count(men & SINGLE_CORNER);
    counts[MEN_IN_CENTRE] = count(men & CENTRE);
    counts[MEN_AT_SIDES] = count(men & SIDES);
    counts[MEN_IN_MIDDLE_ROWS] = count(men & MIDDLE_ROWS);
    counts[MEN_IN_FAR_ROWS] = count(men & FAR_ROWS);
    counts[MEN_BACKED] = count(men & pz_bitboard_below(own));
    counts[MEN_RUNNING] = count(men & clear_runs(other, empty));
    counts[SAFE_STEPS] = count(steps);
    counts[PIECES_THREATENED] = count(own & attacked(other, all_kings, empty));
    if (kings) {
        counts[KINGS] = count(kings);
        counts[KINGS_INSIDE] = count(kings & INNER);
        counts[KINGS_TRAPPED] =
            count(kings & ~(pz_bitboard_below(steps) | pz_bitboard_above(steps)));
        counts[HAS_KING] = 1;
    }
}

int pz_checkers_count_terms(const pz_bitboard *board, int counts[PZ_CHECKERS_TERMS]) {
    uint64_t top = board->pieces[PZ_CHECKERS_TOP], bottom = board->pieces[PZ_CHECKERS_BOTTOM];
    int sides[2][PZ_CHECKERS_TERMS] = {0};
    count_side(top, bottom, board->kings, sides[PZ_CHECKERS_TOP]);
    count_side(turned(bottom), turned(top), turned(board->kings), sides[PZ_CHECKERS_BOTTOM]);
    sides[board->turn][TURN] = 1;
    for (int term = 0; term < PZ_CHECKERS_TERMS; term++) {
        counts[term] = sides[board->turn][term] - sides[pz_checkers_opponent(board->turn)][term];
    }
    int pieces = count(top | bottom);
    return pieces < PZ_CHECKERS_FULL_BOARD ? pieces : PZ_CHECKERS_FULL_BOARD;
}

static pz_checkers_army placed_army(uint64_t pieces, uint64_t kings) {
    pz_checkers_army army = {0};
    for (; pieces; pieces &= pieces - 1) {
        uint64_t piece = pieces & ~(pieces - 1);
        unsigned bit = pz_bitboard_count(piece - 1), index = bit - bit / 9, row = index / 4;
        pz_checkers_army_add(&army, piece & kings, row, index % 4 * 2 + 1 - row % 2);
    }
    return army;
}

static int endgame_score(const pz_bitboard *board) {
    uint64_t own = board->pieces[board->turn];
    uint64_t other = board->pieces[pz_checkers_opponent(board->turn)];
    pz_checkers_army armies[] = {
        {.men = pz_bitboard_count(own & ~board->kings),
         .kings = pz_bitboard_count(own & board->kings)},
        {.men = pz_bitboard_count(other & ~board->kings),
         .kings = pz_bitboard_count(other & board->kings)},
    };
    if (pz_checkers_is_hunt(&armies[0], &armies[1])) {
        armies[0] = placed_army(own, board->kings);
        armies[1] = placed_army(other, board->kings);
    }
    return pz_checkers_endgame_score(PZ_BITBOARD_SIZE, &armies[0], &armies[1]);
}

int pz_checkers_evaluate(const pz_bitboard *board) {
    int counts[PZ_CHECKERS_TERMS];
    int pieces = pz_checkers_count_terms(board, counts);
    int opening = 0, ending = 0;
    for (int term = 0; term < PZ_CHECKERS_TERMS; term++) {
        opening += counts[term] * pz_checkers_weights[term].opening;
        ending += counts[term] * pz_checkers_weights[term].ending;
    }
    int score =
        (opening * pieces + ending * (PZ_CHECKERS_FULL_BOARD - pieces)) / PZ_CHECKERS_FULL_BOARD;
    return counts[MEN] + counts[KINGS] == 0 ? score : score + endgame_score(board);
}
