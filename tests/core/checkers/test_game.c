/* Games of checkers: their ends, and their history. */
#include "core/checkers/game.h"

#include "tests/core/checkers/positions.h"

#define TWO_KINGS "B:WK32:BK1,12"
#define THERE_AND_BACK "1-5 32-28 5-1 28-32 "

typedef pz_status player(pz_checkers_game *game, const pz_checkers_move *move, pz_error *error);

static pz_checkers_game *game_from(pz_checkers_position start) {
    pz_checkers_game *game = NULL;
    assert_int_equal(pz_checkers_create(NULL, &start, &game, NULL), PZ_OK);
    return game;
}

static pz_checkers_move move_named(const pz_checkers_game *game, pz_span text) {
    pz_checkers_move move;
    pz_error error;
    if (pz_checkers_read_move(pz_checkers_current_position(game), pz_checkers_legal_moves(game),
                              text, &move, &error) != PZ_OK) {
        fail_msg("%s", error.message);
    }
    return move;
}

static void play_all(pz_checkers_game *game, player *play, const char *moves) {
    for (pz_span rest = pz_span_of(moves); rest.size;) {
        pz_checkers_move move = move_named(game, pz_span_cut(&rest, ' '));
        assert_int_equal(play(game, &move, NULL), PZ_OK);
    }
}

static void assert_result(const pz_checkers_game *game, const char *reason, const char *winner) {
    pz_checkers_result result = pz_checkers_result_of(game);
    assert_true(pz_checkers_is_over(game));
    assert_string_equal(pz_checkers_reason_name(result.reason), reason);
    assert_string_equal(result.has_winner ? pz_checkers_side_name(result.winner) : "none", winner);
    assert_int_equal(pz_checkers_legal_moves(game)->count, 0);
}

static void blocked_is_lost_and_so_is_having_no_piece(void **state) {
    pz_checkers_game *game = game_from(position_of(8, "W:W29:B22,25"));
    assert_result(game, "no_moves", "top");
    pz_checkers_destroy(game);
    game = game_from(position_of(8, "W:W18:B14"));
    play_all(game, pz_checkers_play, "18x9");
    assert_result(game, "no_moves", "bottom");
    pz_checkers_destroy(game);
}

static void the_third_time_is_a_draw(void **state) {
    pz_checkers_game *game = game_from(position_of(8, TWO_KINGS));
    play_all(game, pz_checkers_play, THERE_AND_BACK THERE_AND_BACK);
    assert_result(game, "repetition", "none");
    assert_true(pz_checkers_take_back(game));
    assert_false(pz_checkers_is_over(game));
    pz_checkers_destroy(game);
}

static void a_recorded_game_goes_on_past_a_draw(void **state) {
    pz_checkers_game *game = game_from(position_of(8, TWO_KINGS));
    play_all(game, pz_checkers_play_without_draws, THERE_AND_BACK THERE_AND_BACK);
    play_all(game, pz_checkers_play, "1-5");
    assert_result(game, "repetition", "none");
    assert_true(pz_checkers_take_back(game));
    play_all(game, pz_checkers_play, "12-16");
    assert_false(pz_checkers_is_over(game));
    pz_checkers_destroy(game);
}

/* The kings circle in 4 and in 6 moves, so a position comes again only after 24 plies. */
static void circle(pz_checkers_game *game, player *play, unsigned first, unsigned end) {
    static const char *const top[] = {"1-6", "6-9", "9-5", "5-1"};
    static const char *const bottom[] = {"32-27", "27-23", "23-19", "19-24", "24-28", "28-32"};
    for (unsigned ply = first; ply < end; ply++) {
        play_all(game, play, ply % 2 ? bottom[ply / 2 % 6] : top[ply / 2 % 4]);
    }
}

static void forty_moves_each_without_progress_are_a_draw(void **state) {
    pz_checkers_game *game = game_from(position_of(8, "B:WK32:BK1,4"));
    circle(game, pz_checkers_play_without_draws, 0, 76);
    play_all(game, pz_checkers_play, "9-13 23-26 13-9");
    assert_false(pz_checkers_is_over(game));
    play_all(game, pz_checkers_play, "26-30");
    assert_result(game, "no_progress", "none");

    assert_true(pz_checkers_take_back(game) && pz_checkers_take_back(game));
    play_all(game, pz_checkers_play, "4-8 26-30");
    assert_false(pz_checkers_is_over(game));
    assert_int_equal(pz_checkers_quiet_plies(game), 1);
    pz_checkers_destroy(game);
}

static void a_kings_capture_is_progress(void **state) {
    pz_checkers_game *game = game_from(position_of(8, "W:WK18,K32:BK9"));
    play_all(game, pz_checkers_play, "18-14 9x18");
    assert_int_equal(pz_checkers_quiet_plies(game), 0);
    pz_checkers_destroy(game);
}

static void players_can_end_a_game_and_take_that_back(void **state) {
    pz_checkers_game *game = game_from(usual_start(8));
    pz_checkers_move move = move_named(game, pz_span_of("11-15"));
    assert_int_equal(pz_checkers_end(game, PZ_CHECKERS_NO_MOVES, PZ_CHECKERS_TOP, NULL),
                     PZ_INVALID);
    assert_int_equal(pz_checkers_end(game, PZ_CHECKERS_RESIGNATION, PZ_CHECKERS_TOP, NULL), PZ_OK);
    assert_result(game, "resignation", "bottom");
    assert_int_equal(pz_checkers_play(game, &move, NULL), PZ_GAME_OVER);
    assert_int_equal(pz_checkers_end(game, PZ_CHECKERS_TIME, PZ_CHECKERS_TOP, NULL), PZ_GAME_OVER);
    assert_true(pz_checkers_take_back(game));
    assert_false(pz_checkers_take_back(game));
    assert_int_equal(pz_checkers_play(game, &move, NULL), PZ_OK);
    assert_int_equal(pz_checkers_play(game, &move, NULL), PZ_INVALID);
    assert_int_equal(pz_checkers_end(game, PZ_CHECKERS_AGREEMENT, PZ_CHECKERS_TOP, NULL), PZ_OK);
    assert_result(game, "agreement", "none");
    pz_checkers_destroy(game);
}

static void a_move_into_countless_captures_changes_nothing(void **state) {
    pz_checkers_position start = king_in_a_lattice(PZ_CHECKERS_MAX_SIZE);
    start.turn = PZ_CHECKERS_BOTTOM;
    start.pieces[pz_checkers_square_at(start.size, 2, 3)] = PZ_CHECKERS_EMPTY;
    start.pieces[pz_checkers_square_at(start.size, 0, 3)] = PZ_CHECKERS_TOP_KING;
    pz_checkers_game *game = game_from(start);
    const pz_checkers_moves *legal = pz_checkers_legal_moves(game);
    size_t count = legal->count;
    assert_int_equal(pz_checkers_play(game, &legal->items[count - 1], NULL), PZ_FULL);
    assert_true(pz_checkers_same_position(pz_checkers_current_position(game), &start));
    assert_int_equal(legal->count, count);
    assert_false(pz_checkers_is_over(game));
    pz_checkers_destroy(game);
}

static pz_status play_at_random(pz_checkers_game *game, pz_rng *rng) {
    const pz_checkers_moves *legal = pz_checkers_legal_moves(game);
    return pz_checkers_play(game, &legal->items[pz_rng_below(rng, (uint32_t)legal->count)], NULL);
}

static void a_copy_takes_a_whole_game_back_without_memory(void **state) {
    pz_rng rng = pz_rng_from_number(4);
    for (unsigned size = PZ_CHECKERS_MIN_SIZE; size <= PZ_CHECKERS_MAX_SIZE; size += 2) {
        pz_checkers_game *game = game_from(usual_start(size));
        while (!pz_checkers_is_over(game)) {
            assert_int_equal(play_at_random(game, &rng), PZ_OK);
        }
        test_memory memory = test_memory_failing_at(0);
        pz_checkers_game *copy = NULL;
        assert_int_equal(pz_checkers_copy(&memory.allocator, game, &copy), PZ_OK);
        size_t calls = memory.calls;
        for (size_t ply = pz_checkers_plies(game); ply > 0; ply--) {
            pz_checkers_position after = *pz_checkers_current_position(copy);
            pz_checkers_position position = pz_checkers_position_at(copy, ply - 1);
            assert_true(pz_checkers_take_back(copy));
            assert_true(pz_checkers_same_position(&position, pz_checkers_current_position(copy)));
            pz_checkers_move move = pz_checkers_move_at(game, ply - 1);
            pz_checkers_make_move(&position, &move, NULL);
            assert_true(pz_checkers_same_position(&position, &after));
        }
        assert_true(pz_checkers_same_position(pz_checkers_current_position(copy),
                                              pz_checkers_start_position(game)));
        assert_int_equal(memory.calls, calls);
        pz_checkers_destroy(copy);
        pz_checkers_destroy(game);
    }
}

static void a_failed_allocation_changes_and_leaks_nothing(void **state) {
    pz_checkers_position start = usual_start(8);
    pz_status status = PZ_NO_MEMORY;
    for (size_t call = 1; status != PZ_OK; call++) {
        test_memory memory = test_memory_failing_at(call);
        pz_rng rng = pz_rng_from_number(5);
        pz_checkers_game *game = NULL, *copy = NULL;
        status = pz_checkers_create(&memory.allocator, &start, &game, NULL);
        while (status == PZ_OK && !pz_checkers_is_over(game)) {
            pz_checkers_position before = *pz_checkers_current_position(game);
            size_t count = pz_checkers_legal_moves(game)->count;
            status = play_at_random(game, &rng);
            if (status != PZ_OK) {
                assert_true(pz_checkers_same_position(&before, pz_checkers_current_position(game)));
                assert_int_equal(pz_checkers_legal_moves(game)->count, count);
            }
        }
        status = status == PZ_OK ? pz_checkers_copy(&memory.allocator, game, &copy) : status;
        assert_int_equal(status, memory.calls >= call ? PZ_NO_MEMORY : PZ_OK);
        pz_checkers_destroy(copy);
        pz_checkers_destroy(game);
        assert_int_equal(memory.live, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocked_is_lost_and_so_is_having_no_piece),
        cmocka_unit_test(the_third_time_is_a_draw),
        cmocka_unit_test(a_recorded_game_goes_on_past_a_draw),
        cmocka_unit_test(forty_moves_each_without_progress_are_a_draw),
        cmocka_unit_test(a_kings_capture_is_progress),
        cmocka_unit_test(players_can_end_a_game_and_take_that_back),
        cmocka_unit_test(a_move_into_countless_captures_changes_nothing),
        cmocka_unit_test(a_copy_takes_a_whole_game_back_without_memory),
        cmocka_unit_test(a_failed_allocation_changes_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
