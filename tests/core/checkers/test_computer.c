/* The computer at checkers: what it sees, that it repeats itself, and that it stops. */
#include "core/checkers/computer/computer.h"
#include "core/checkers/computer/evaluation.h"
#include "core/checkers/fen.h"
#include "core/checkers/notation.h"
#include "tests/support/testing.h"

#include <stdlib.h>

enum { WIN = PZ_CHECKERS_WIN_SCORE, STRONG = 8, BEST = PZ_CHECKERS_MAX_LEVEL };

/* A key should look random, as the hash of a seed does. */
static pz_key key_of(uint64_t seed) {
    pz_rng rng = pz_rng_from_number(seed);
    pz_key key;
    for (size_t i = 0; i < sizeof(key.bytes); i++) {
        key.bytes[i] = (uint8_t)pz_rng_next(&rng);
    }
    return key;
}

static pz_checkers_game *game_from(const pz_checkers_position *position) {
    pz_checkers_game *game = NULL;
    assert_int_equal(pz_checkers_create(NULL, position, &game, NULL), PZ_OK);
    return game;
}

static pz_checkers_game *game_of(unsigned size, const char *fen) {
    pz_checkers_position position;
    assert_int_equal(pz_checkers_read_fen(size, pz_span_of(fen), &position, NULL), PZ_OK);
    return game_from(&position);
}

static pz_checkers_game *new_game(unsigned size, unsigned piece_rows) {
    pz_checkers_position position;
    assert_int_equal(pz_checkers_set_up(size, piece_rows, &position, NULL), PZ_OK);
    return game_from(&position);
}

static void play(pz_checkers_game *game, const char *text) {
    pz_checkers_move move;
    assert_int_equal(pz_checkers_read_move(pz_checkers_current_position(game),
                                           pz_checkers_legal_moves(game), pz_span_of(text), &move,
                                           NULL),
                     PZ_OK);
    assert_int_equal(pz_checkers_play(game, &move, NULL), PZ_OK);
}

static pz_checkers_move play_level(pz_checkers_game *game, unsigned level, uint64_t seed) {
    pz_key key = key_of(seed);
    pz_checkers_move move;
    assert_int_equal(pz_checkers_choose_move(NULL, game, level, &key, &move, NULL), PZ_OK);
    assert_int_equal(pz_checkers_play(game, &move, NULL), PZ_OK);
    return move;
}

/* Also checks that the line can be played. */
static pz_checkers_hint hint_for(const pz_checkers_game *game, unsigned level) {
    pz_checkers_hint hint;
    assert_int_equal(pz_checkers_find_hint(NULL, game, level, &hint, NULL), PZ_OK);
    assert_in_range(hint.length, 1, PZ_CHECKERS_MAX_LINE);
    pz_checkers_game *copy = NULL;
    assert_int_equal(pz_checkers_copy(NULL, game, &copy), PZ_OK);
    for (size_t i = 0; i < hint.length; i++) {
        assert_int_equal(pz_checkers_play(copy, &hint.line[i], NULL), PZ_OK);
    }
    pz_checkers_destroy(copy);
    return hint;
}

static void assert_move(const pz_checkers_move *move, unsigned from, unsigned to) {
    assert_int_equal(move->path[0], from);
    assert_int_equal(move->path[move->length - 1], to);
}

/* By brute force: the score of a win or loss that is forced within `depth` plies, or else 0. */
static int forced_score(pz_checkers_game *game, int ply,
                        int depth) { /* NOLINT(misc-no-recursion) */
    if (pz_checkers_is_over(game) || ply == depth) {
        return pz_checkers_result_of(game).has_winner ? ply - WIN : 0;
    }
    int best = -WIN;
    for (size_t i = 0; i < pz_checkers_legal_moves(game)->count; i++) {
        assert_int_equal(pz_checkers_play(game, &pz_checkers_legal_moves(game)->items[i], NULL),
                         PZ_OK);
        int score = -forced_score(game, ply + 1, depth);
        best = score > best ? score : best;
        pz_checkers_take_back(game);
    }
    return best;
}

static void near_ends_are_those_that_brute_force_finds(void **state) {
    size_t found = 0;
    for (uint8_t seed = 0; seed < 60; seed++) {
        pz_checkers_game *game = new_game(4 + seed % 3 * 2U, 1);
        while (!pz_checkers_is_over(game)) {
            play_level(game, 1, seed);
        }
        for (int back = 0; back < 5 && pz_checkers_take_back(game); back++) {
            int score = forced_score(game, 0, 5);
            if (score != 0) {
                assert_int_equal(hint_for(game, STRONG).score, score);
                found++;
            }
        }
        pz_checkers_destroy(game);
    }
    assert_true(found > 100);
}

static void it_gives_one_man_to_take_two(void **state) {
    /*  . # . # . # . #
     *  # . t . # . # .
     *  . # . t . # . #
     *  # . # . t . t .
     *  . # . # . # . #
     *  # . # . b . b .
     *  . # . # . # . #
     *  # . # . # . # .  */
    pz_checkers_game *game = game_of(8, "B:W23,24:B6,10,15,16");
    pz_checkers_hint hint = hint_for(game, STRONG);
    assert_move(&hint.line[0], 15, 19);
    assert_move(&hint.line[1], 24, 15);
    assert_move(&hint.line[2], 10, 26);
    assert_int_equal(hint.score, WIN - 3);
    pz_checkers_destroy(game);
}

static void a_man_more_scores_about_a_hundred(void **state) {
    static const struct {
        unsigned size;
        const char *ahead, *behind;
    } cases[] = {{8, "B:W22-32:B1-12", "W:W22-32:B1-12"}, {10, "B:W37-50:B1-15", "W:W37-50:B1-15"}};
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        pz_checkers_game *ahead = game_of(cases[i].size, cases[i].ahead);
        pz_checkers_game *behind = game_of(cases[i].size, cases[i].behind);
        assert_true(abs(hint_for(ahead, STRONG).score - PZ_CHECKERS_MAN_SCORE) < 50);
        assert_true(abs(hint_for(behind, STRONG).score + PZ_CHECKERS_MAN_SCORE) < 50);
        pz_checkers_destroy(ahead);
        pz_checkers_destroy(behind);
    }
}

static void both_sides_are_judged_alike(void **state) {
    pz_checkers_game *game = new_game(8, 3);
    while (!pz_checkers_is_over(game)) {
        const pz_checkers_position *position = pz_checkers_current_position(game);
        pz_checkers_position turned = {.size = 8, .turn = pz_checkers_opponent(position->turn)};
        for (unsigned square = 1; square <= 32; square++) {
            pz_checkers_piece piece = position->pieces[square];
            pz_checkers_side side = pz_checkers_belongs_to(piece, PZ_CHECKERS_TOP)
                                        ? PZ_CHECKERS_BOTTOM
                                        : PZ_CHECKERS_TOP;
            if (piece != PZ_CHECKERS_EMPTY) {
                turned.pieces[33 - square] =
                    (uint8_t)(pz_checkers_is_king(piece) ? pz_checkers_king_of(side)
                                                         : pz_checkers_man_of(side));
            }
        }
        pz_bitboard a = pz_bitboard_of(position), b = pz_bitboard_of(&turned);
        assert_int_equal(pz_checkers_evaluate(&a), pz_checkers_evaluate(&b));
        play_level(game, 3, 0);
    }
    pz_checkers_destroy(game);
}

static void two_kings_drive_one_out_of_the_double_corner(void **state) {
    for (unsigned size = 6; size <= 10; size += 2) {
        unsigned last = pz_checkers_square_count(size);
        pz_checkers_game *game = game_of(size, formatted("B:WK1:BK%u,K%u", last - 1, last));
        while (!pz_checkers_is_over(game)) {
            play_level(game, 9, 0);
        }
        assert_int_equal(pz_checkers_result_of(game).reason, PZ_CHECKERS_NO_MOVES);
        assert_int_equal(pz_checkers_result_of(game).winner, PZ_CHECKERS_TOP);
        pz_checkers_destroy(game);
    }
}

static void the_weaker_side_takes_a_third_repetition(void **state) {
    pz_checkers_game *game = game_of(8, "B:WK32:BK1,K2,K3");
    const char *moves[] = {"1-5", "32-27", "5-1", "27-32", "1-5", "32-27", "5-1"};
    for (size_t i = 0; i < PZ_COUNT(moves); i++) {
        play(game, moves[i]);
        if (i == 2) {
            assert_true(hint_for(game, STRONG).score < -200); /* a second is no draw */
        }
    }
    pz_checkers_hint hint = hint_for(game, STRONG);
    assert_move(&hint.line[0], 27, 32);
    assert_int_equal(hint.score, 0);
    pz_checkers_destroy(game);
}

/* Steps kings about, with no capture and no end, until the next quiet move would draw. */
static void shuffle_until_the_last_ply(pz_checkers_game *game) {
    pz_rng rng = pz_rng_from_number(1);
    while (pz_checkers_quiet_plies(game) < PZ_CHECKERS_MAX_QUIET_PLIES - 1) {
        const pz_checkers_moves *legal = pz_checkers_legal_moves(game);
        const pz_checkers_move *move = &legal->items[pz_rng_below(&rng, (uint32_t)legal->count)];
        assert_int_equal(pz_checkers_play(game, move, NULL), PZ_OK);
        if (pz_checkers_is_over(game) || pz_checkers_quiet_plies(game) == 0 ||
            pz_checkers_legal_moves(game)->items[0].captures) {
            pz_checkers_take_back(game);
        }
    }
}

static void the_stronger_side_moves_a_man_before_the_fortieth_move(void **state) {
    pz_checkers_game *game = game_of(8, "W:WK32:BK1,K2,K3,4");
    shuffle_until_the_last_ply(game);
    pz_checkers_hint hint = hint_for(game, STRONG);
    assert_move(&hint.line[0], 4, 8);
    assert_true(hint.score > 200);
    pz_checkers_destroy(game);

    game = game_of(8, "W:WK32:BK1,K2,K3");
    shuffle_until_the_last_ply(game);
    assert_int_equal(hint_for(game, STRONG).score, 0);
    pz_checkers_destroy(game);
}

/* Sums up the first moves of a game against itself. */
static uint64_t digest_of_game(unsigned size, unsigned level, uint8_t seed) {
    pz_checkers_game *game = new_game(size, 3);
    uint64_t digest = 0;
    while (!pz_checkers_is_over(game) && pz_checkers_plies(game) < 20) {
        pz_checkers_move move = play_level(game, level, seed);
        digest = (digest * 401 + move.path[0]) * 401 + move.path[1];
    }
    pz_checkers_destroy(game);
    return digest;
}

static void a_seed_and_a_level_give_the_same_game(void **state) {
    for (unsigned size = 8; size <= 10; size += 2) {
        for (unsigned level = 1; level <= 7; level += 2) {
            assert_int_equal(digest_of_game(size, level, 1), digest_of_game(size, level, 1));
        }
    }
}

static void seeds_vary_the_opening_even_at_a_level_without_noise(void **state) {
    uint64_t first = digest_of_game(8, 9, 0);
    bool varies = false;
    for (uint8_t seed = 1; seed < 5 && !varies; seed++) {
        varies = digest_of_game(8, 9, seed) != first;
    }
    assert_true(varies);
}

static void a_high_level_beats_a_low_one_on_other_boards_too(void **state) {
    for (unsigned size = 8; size <= 12; size += 2) {
        pz_checkers_game *game = new_game(size, 3);
        while (!pz_checkers_is_over(game)) {
            play_level(game, pz_checkers_plies(game) % 2 ? 7 : 1, 0);
        }
        assert_true(pz_checkers_result_of(game).has_winner);
        assert_int_equal(pz_checkers_result_of(game).winner, PZ_CHECKERS_BOTTOM);
        pz_checkers_destroy(game);
    }
}

static void it_plays_on_every_size_when_the_board_is_full(void **state) {
    for (unsigned size = PZ_CHECKERS_MIN_SIZE; size <= PZ_CHECKERS_MAX_SIZE; size += 2) {
        pz_checkers_game *game = new_game(size, size / 2 - 1);
        for (unsigned ply = 0; ply < 30 && !pz_checkers_is_over(game); ply++) {
            hint_for(game, 1 + ply % 7);
            play_level(game, 1 + ply % 7, 0);
        }
        pz_checkers_destroy(game);
    }
}

static void a_move_that_the_game_would_refuse_is_not_chosen(void **state) {
    /* Unless its way is blocked, the king has more captures through the men than can be listed. */
    pz_checkers_position position = {.size = 26, .turn = PZ_CHECKERS_BOTTOM};
    for (int row = 3; row < 24; row += 2) {
        for (int col = 2; col < 24; col += 2) {
            position.pieces[pz_checkers_square_at(26, row, col)] = PZ_CHECKERS_BOTTOM_MAN;
        }
    }
    position.pieces[pz_checkers_square_at(26, 3, 4)] = PZ_CHECKERS_EMPTY;
    position.pieces[pz_checkers_square_at(26, 2, 3)] = PZ_CHECKERS_TOP_KING;
    position.pieces[pz_checkers_square_at(26, 1, 4)] = PZ_CHECKERS_TOP_MAN;
    pz_checkers_game *game = game_from(&position);
    const pz_checkers_moves *legal = pz_checkers_legal_moves(game);
    assert_int_equal(pz_checkers_play(game, &legal->items[legal->count - 1], NULL), PZ_FULL);
    play_level(game, 1, 0);
    pz_checkers_destroy(game);
}

static void any_failed_allocation_ends_it_and_leaks_nothing(void **state) {
    pz_key key = key_of(0);
    for (unsigned size = 8; size <= 10; size += 2) {
        pz_checkers_game *game = new_game(size, 3);
        pz_status status = PZ_NO_MEMORY;
        for (size_t call = 1; status != PZ_OK; call++) {
            test_memory memory = test_memory_failing_at(call);
            pz_checkers_move move;
            status = pz_checkers_choose_move(&memory.allocator, game, 5, &key, &move, NULL);
            assert_int_equal(status, memory.calls >= call ? PZ_NO_MEMORY : PZ_OK);
            assert_int_equal(memory.live, 0);
        }
        pz_checkers_destroy(game);
    }
}

static void a_long_search_can_be_cancelled_midway(void **state) {
    pz_checkers_game *game = new_game(8, 3);
    pz_checkers_hint hint;
    test_memory brief = test_memory_failing_at(0), whole = test_memory_failing_at(0);
    assert_int_equal(pz_checkers_find_hint(&brief.allocator, game, 1, &hint, NULL), PZ_OK);
    assert_int_equal(pz_checkers_find_hint(&whole.allocator, game, BEST, &hint, NULL), PZ_OK);
    assert_true(whole.calls >= brief.calls + 8); /* it asks as it goes */

    test_memory cancelled = test_memory_failing_at(brief.calls + 2);
    assert_int_equal(pz_checkers_find_hint(&cancelled.allocator, game, BEST, &hint, NULL),
                     PZ_NO_MEMORY);
    assert_int_equal(cancelled.calls, brief.calls + 2);
    assert_int_equal(cancelled.live, 0);
    pz_checkers_destroy(game);
}

static void a_bad_level_and_a_finished_game_are_refused(void **state) {
    pz_key key = key_of(0);
    pz_checkers_game *game = game_of(8, "W:W:B1");
    pz_checkers_hint hint;
    pz_error error;
    assert_int_equal(pz_checkers_find_hint(NULL, game, 11, &hint, &error), PZ_INVALID);
    assert_string_equal(error.message, "level is 11, but must be from 1 to 10");
    assert_int_equal(pz_checkers_choose_move(NULL, game, 0, &key, hint.line, NULL), PZ_INVALID);
    assert_int_equal(pz_checkers_choose_move(NULL, game, 5, &key, hint.line, NULL), PZ_GAME_OVER);
    pz_checkers_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_ends_are_those_that_brute_force_finds),
        cmocka_unit_test(it_gives_one_man_to_take_two),
        cmocka_unit_test(a_man_more_scores_about_a_hundred),
        cmocka_unit_test(both_sides_are_judged_alike),
        cmocka_unit_test(two_kings_drive_one_out_of_the_double_corner),
        cmocka_unit_test(the_weaker_side_takes_a_third_repetition),
        cmocka_unit_test(the_stronger_side_moves_a_man_before_the_fortieth_move),
        cmocka_unit_test(a_seed_and_a_level_give_the_same_game),
        cmocka_unit_test(seeds_vary_the_opening_even_at_a_level_without_noise),
        cmocka_unit_test(a_high_level_beats_a_low_one_on_other_boards_too),
        cmocka_unit_test(it_plays_on_every_size_when_the_board_is_full),
        cmocka_unit_test(a_move_that_the_game_would_refuse_is_not_chosen),
        cmocka_unit_test(any_failed_allocation_ends_it_and_leaks_nothing),
        cmocka_unit_test(a_long_search_can_be_cancelled_midway),
        cmocka_unit_test(a_bad_level_and_a_finished_game_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
