/* Positions and moves of checkers, from text and at random. */
#ifndef TESTS_CHECKERS_POSITIONS_H
#define TESTS_CHECKERS_POSITIONS_H

#include "core/base/rng.h"
#include "core/checkers/fen.h"
#include "core/checkers/notation.h"
#include "tests/support/testing.h"

static inline pz_checkers_position position_of(unsigned size, const char *fen) {
    pz_checkers_position position;
    pz_error error;
    if (pz_checkers_read_fen(size, pz_span_of(fen), &position, &error) != PZ_OK) {
        fail_msg("%s: %s", fen, error.message);
    }
    return position;
}

static inline pz_checkers_position usual_start(unsigned size) {
    pz_checkers_position position;
    unsigned rows = pz_checkers_default_piece_rows(size);
    assert_int_equal(pz_checkers_set_up(size, rows, &position, NULL), PZ_OK);
    return position;
}

static inline pz_checkers_moves moves_of(const pz_checkers_position *position) {
    pz_checkers_moves moves = {0};
    assert_int_equal(pz_checkers_find_moves(position, &moves, NULL), PZ_OK);
    return moves;
}

static inline void assert_fen(const pz_checkers_position *position, const char *fen) {
    pz_text text = {0};
    pz_checkers_write_fen(position, &text);
    assert_string_equal(text.data, fen);
    pz_text_free(&text);
}

/* A top king, amid men on every square that it could ever jump. */
static inline pz_checkers_position king_in_a_lattice(unsigned size) {
    pz_checkers_position position = {.size = size};
    for (int row = 1; row < (int)size - 1; row += 2) {
        for (int col = 2; col < (int)size - 1; col += 2) {
            position.pieces[pz_checkers_square_at(size, row, col)] = PZ_CHECKERS_BOTTOM_MAN;
        }
    }
    position.pieces[pz_checkers_square_at(size, 2, 3)] = PZ_CHECKERS_TOP_KING;
    return position;
}

/* From crowded to nearly empty, with many kings. */
static inline pz_checkers_position random_position(unsigned size, pz_rng *rng) {
    pz_checkers_position position = {size, (pz_checkers_side)pz_rng_below(rng, 2)};
    uint32_t sparseness = 3 + pz_rng_below(rng, 8);
    for (unsigned square = 1; square <= pz_checkers_square_count(size); square++) {
        uint32_t side = pz_rng_below(rng, sparseness);
        if (side <= PZ_CHECKERS_BOTTOM) {
            bool is_king =
                pz_rng_below(rng, 2) || pz_checkers_crowns(size, side, (pz_checkers_square)square);
            position.pieces[square] =
                (uint8_t)(is_king ? pz_checkers_king_of(side) : pz_checkers_man_of(side));
        }
    }
    return position;
}

#endif
