/* Legal moves, in the general form and as bitboards. */
#include "core/checkers/bitboard.h"
#include "tests/core/checkers/positions.h"

static void assert_moves(const char *fen, const char *expected) {
    pz_checkers_position position = position_of(8, fen);
    pz_checkers_moves moves = moves_of(&position);
    pz_text text = {0};
    pz_text_add(&text, "");
    for (size_t i = 0; i < moves.count; i++) {
        pz_text_add(&text, i ? " " : "");
        pz_checkers_write_move(&moves.items[i], &text);
    }
    assert_string_equal(text.data, expected);
    pz_bitboard board = pz_bitboard_of(&position);
    assert_int_equal(pz_bitboard_perft(&board, 1), moves.count);
    pz_text_free(&text);
    pz_checkers_moves_free(&moves);
}

static void capturing_is_forced(void **state) {
    assert_moves("B:W14,32:B1,9", "9x18");
}

static void any_capture_may_be_chosen_but_none_stops_half_way(void **state) {
    assert_moves("B:W6,14,16:B1,12", "1x10x17 12x19");
    assert_moves("B:W14,16:BK9,12", "9x18 12x19");
    assert_moves("B:W6,7,14,15:B2", "2x9x18 2x11x18");
}

static void crowning_ends_the_move(void **state) {
    assert_moves("B:W26,27:B22", "22x31");
    assert_moves("B:W26,27:BK22", "22x31x24");
}

static void a_king_may_land_where_it_began_and_takes_no_piece_twice(void **state) {
    assert_moves("B:W14,15,22,23:BK10", "10x17x26x19x10 10x19x26x17x10");
}

static void a_man_does_not_capture_backwards_and_a_king_does_not_fly(void **state) {
    assert_moves("B:W10,32:B14", "14-17 14-18");
    assert_moves("B:W32:BK14", "14-9 14-10 14-17 14-18");
}

static void a_blocked_side_has_no_move(void **state) {
    assert_moves("W:W29:B22,25", "");
}

static void there_are_seven_first_moves(void **state) {
    assert_moves("B:W21-32:B1-12.", "9-13 9-14 10-14 10-15 11-15 11-16 12-16");
}

static void squares_count_row_by_row_on_every_board(void **state) {
    for (int size = PZ_CHECKERS_MIN_SIZE; size <= PZ_CHECKERS_MAX_SIZE; size += 2) {
        pz_checkers_square last = 0;
        for (int row = -1; row <= size; row++) {
            for (int col = -1; col <= size; col++) {
                bool is_dark = row >= 0 && row < size && col >= 0 && col < size && (row + col) % 2;
                assert_int_equal(pz_checkers_square_at((unsigned)size, row, col),
                                 is_dark ? ++last : 0);
                assert_true(!is_dark || (int)pz_checkers_row((unsigned)size, last) == row);
                assert_true(!is_dark || (int)pz_checkers_col((unsigned)size, last) == col);
            }
        }
        assert_int_equal(last, pz_checkers_square_count((unsigned)size));
    }
}

static void a_start_leaves_two_rows_empty(void **state) {
    pz_checkers_position position = usual_start(4);
    assert_fen(&position, "B:W7,8:B1,2");
    pz_error error;
    assert_int_equal(pz_checkers_set_up(8, 4, &position, &error), PZ_INVALID);
    assert_string_equal(error.message, "piece_rows is 4, but a game of size 8 has room for 1 to 3");
    static const unsigned refused[][2] = {{8, 0}, {2, 1}, {7, 1}, {28, 1}};
    for (size_t i = 0; i < PZ_COUNT(refused); i++) {
        assert_int_equal(pz_checkers_set_up(refused[i][0], refused[i][1], &position, NULL),
                         PZ_INVALID);
    }
}

/* `lists` has one for each depth. */
/* NOLINTNEXTLINE(misc-no-recursion): no deeper than `depth` */
static uint64_t perft(pz_checkers_position *position, unsigned depth, pz_checkers_moves *lists) {
    assert_int_equal(pz_checkers_find_moves(position, lists, NULL), PZ_OK);
    uint64_t leaves = depth == 1 ? lists->count : 0;
    for (size_t i = 0; depth > 1 && i < lists->count; i++) {
        pz_checkers_undo undo;
        pz_checkers_make_move(position, &lists->items[i], &undo);
        leaves += perft(position, depth - 1, lists + 1);
        pz_checkers_unmake_move(position, &lists->items[i], &undo);
    }
    return leaves;
}

enum { DEEPEST = 9 };

static void assert_perft(unsigned size, const uint64_t published[DEEPEST]) {
    pz_checkers_position position = usual_start(size);
    pz_checkers_moves lists[DEEPEST] = {{0}};
    for (unsigned depth = 1; depth <= DEEPEST; depth++) {
        assert_int_equal(perft(&position, depth, lists), published[depth - 1]);
    }
    for (size_t i = 0; i < DEEPEST; i++) {
        pz_checkers_moves_free(&lists[i]);
    }
}

/* The counts are Aart Bik's, and for 6 by 6 those of Rein Halbersma's dctl. */
static void the_game_tree_has_the_published_leaves(void **state) {
    static const uint64_t usual[] = {7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680};
    assert_perft(8, usual);
    assert_perft(6, (uint64_t[]){5, 25, 106, 369, 1271, 4104, 12495, 37474, 104013});
    pz_checkers_position start = usual_start(8);
    pz_bitboard board = pz_bitboard_of(&start);
    for (unsigned depth = 0; depth <= DEEPEST; depth++) {
        assert_int_equal(pz_bitboard_perft(&board, depth), depth ? usual[depth - 1] : 1);
    }
}

static void cross_off(pz_bitboard_move *moves, unsigned *count, pz_bitboard_move move) {
    for (unsigned i = 0; i < *count; i++) {
        if (moves[i].from == move.from && moves[i].to == move.to &&
            moves[i].captured == move.captured) {
            moves[i] = moves[--*count];
            return;
        }
    }
    fail_msg("the bitboard lacks a move");
}

static void assert_forms_agree(const pz_checkers_position *position) {
    pz_checkers_moves moves = moves_of(position);
    pz_bitboard board = pz_bitboard_of(position);
    pz_bitboard_move fast[PZ_BITBOARD_MAX_MOVES];
    unsigned count = pz_bitboard_moves(&board, fast);
    assert_int_equal(count, moves.count);
    assert_int_equal(pz_bitboard_must_capture(&board), count && moves.items[0].captures);
    for (size_t i = 0; i < moves.count; i++) {
        pz_bitboard_move move = pz_bitboard_move_of(&moves.items[i]);
        cross_off(fast, &count, move);
        assert_int_equal(pz_bitboard_count(move.captured), moves.items[i].captures);
        pz_checkers_position after = *position;
        pz_checkers_make_move(&after, &moves.items[i], NULL);
        pz_bitboard fast_after = pz_bitboard_after(&board, move);
        pz_checkers_position converted = pz_bitboard_position(&fast_after);
        assert_true(pz_checkers_same_position(&after, &converted));
        assert_int_equal(fast_after.kings, pz_bitboard_of(&after).kings);
    }
    pz_checkers_moves_free(&moves);
}

static void bitboards_give_the_same_moves_and_positions(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    for (int i = 0; i < 30000; i++) {
        pz_checkers_position position = random_position(8, &rng);
        assert_forms_agree(&position);
    }
    pz_checkers_position lattice = king_in_a_lattice(8);
    assert_forms_agree(&lattice);
}

static void unmaking_restores_the_position_on_every_board(void **state) {
    pz_rng rng = pz_rng_from_number(2);
    for (unsigned i = 0; i < 1200; i++) {
        pz_checkers_position before = random_position(4 + i % 12 * 2, &rng), position = before;
        pz_checkers_moves moves = moves_of(&position);
        for (size_t k = 0; k < moves.count; k++) {
            pz_checkers_undo undo;
            pz_checkers_make_move(&position, &moves.items[k], &undo);
            assert_false(pz_checkers_same_position(&position, &before));
            pz_checkers_unmake_move(&position, &moves.items[k], &undo);
            assert_true(pz_checkers_same_position(&position, &before));
        }
        pz_checkers_moves_free(&moves);
    }
}

/* The squares of `all` that the bits of `choice` pick. */
static uint64_t subset(uint64_t all, unsigned choice) {
    uint64_t picked = 0;
    for (; all; all &= all - 1, choice /= 2) {
        picked |= choice % 2 ? all & (0 - all) : 0;
    }
    return picked;
}

/* Jumps keep a piece within one of four like sets of 8 squares, between which lie 9 others. An
 * occupied square ends captures early, but never makes one into two. Steps are fewer still. */
static void no_position_overflows_a_bitboards_moves(void **state) {
    pz_checkers_position position = position_of(8, "B:W6-8,14-16,22-24:BK1,K3,K10,K12,17,19,26,28");
    pz_bitboard full = pz_bitboard_of(&position);
    unsigned most = 0;
    for (unsigned choice = 0; choice < 1U << 17; choice++) {
        uint64_t kings = subset(full.pieces[PZ_CHECKERS_TOP], choice);
        pz_bitboard board = {{kings, subset(full.pieces[PZ_CHECKERS_BOTTOM], choice >> 8)}, kings};
        unsigned count =
            pz_bitboard_must_capture(&board) ? (unsigned)pz_bitboard_perft(&board, 1) : 0;
        most = count > most ? count : most;
    }
    assert_in_range(4 * most, 1, PZ_BITBOARD_MAX_MOVES);
}

static void countless_captures_are_refused(void **state) {
    pz_checkers_position position = king_in_a_lattice(PZ_CHECKERS_MAX_SIZE);
    pz_checkers_moves moves = {0};
    pz_error error;
    assert_int_equal(pz_checkers_find_moves(&position, &moves, &error), PZ_FULL);
    assert_contains(error.message, "more than 2000 ways to capture");
    assert_int_equal(moves.count, 0);
    pz_checkers_moves_free(&moves);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capturing_is_forced),
        cmocka_unit_test(any_capture_may_be_chosen_but_none_stops_half_way),
        cmocka_unit_test(crowning_ends_the_move),
        cmocka_unit_test(a_king_may_land_where_it_began_and_takes_no_piece_twice),
        cmocka_unit_test(a_man_does_not_capture_backwards_and_a_king_does_not_fly),
        cmocka_unit_test(a_blocked_side_has_no_move),
        cmocka_unit_test(there_are_seven_first_moves),
        cmocka_unit_test(squares_count_row_by_row_on_every_board),
        cmocka_unit_test(a_start_leaves_two_rows_empty),
        cmocka_unit_test(the_game_tree_has_the_published_leaves),
        cmocka_unit_test(bitboards_give_the_same_moves_and_positions),
        cmocka_unit_test(unmaking_restores_the_position_on_every_board),
        cmocka_unit_test(no_position_overflows_a_bitboards_moves),
        cmocka_unit_test(countless_captures_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
