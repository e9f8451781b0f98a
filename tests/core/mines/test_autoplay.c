/* The solver at play on a copy of a game, and where it stops. */
#include "core/mines/autoplay.h"
#include "tests/support/testing.h"

static const pz_mines_autoplay_limits unlimited = {SIZE_MAX, UINT64_MAX};
static const pz_key key = {{5}};

static pz_mines *new_game(pz_mines_rules rules) {
    pz_mines *game = NULL;
    assert_int_equal(pz_mines_create(NULL, &rules, pz_span_of("seed"), &game), PZ_OK);
    return game;
}

/* Runs autoplay, repeats it on the game itself, and returns the number of clicks. */
static size_t play(pz_mines *game, pz_mines_autoplay_limits limits) {
    pz_mines_autoplay played;
    assert_int_equal(pz_mines_autoplay_run(NULL, game, &key, limits, &played, NULL), PZ_OK);
    assert_int_equal(played.minefield.size > 0, pz_mines_needs_mines(game));
    if (played.minefield.size) {
        assert_int_equal(pz_mines_lay(game, pz_text_span(&played.minefield)), PZ_OK);
    }
    pz_mines_changes changes = {0};
    size_t count = played.clicks.count;
    for (size_t i = 0; i < count; i++) {
        pz_mines_cell cell = played.clicks.items[i];
        assert_int_equal(pz_mines_force_open(game, cell.row, cell.col, 0, &changes), PZ_OK);
    }
    pz_mines_changes_free(&changes);
    pz_mines_autoplay_free(&played);
    return count;
}

static void the_solver_stops_after_its_clicks(void **state) {
    pz_mines *game = new_game((pz_mines_rules){16, 30, 99, .no_guess = true});
    assert_int_equal(play(game, (pz_mines_autoplay_limits){7, UINT64_MAX}), 7);
    assert_int_equal(pz_mines_summarize(game)->status, PZ_MINES_PLAYING);
    pz_mines_destroy(game);
}

/* This board cannot be won by the cheap deductions alone, which take no steps. */
static void a_solver_out_of_steps_leaves_the_game_to_be_played_on(void **state) {
    const pz_mines_rules expert = {16, 30, 99};
    pz_mines *at_once = new_game(expert);
    size_t all_clicks = play(at_once, unlimited);
    assert_int_equal(pz_mines_summarize(at_once)->status, PZ_MINES_WON);

    const pz_mines_autoplay_limits one_step = {SIZE_MAX, 1};
    pz_mines *by_stages = new_game(expert);
    assert_in_range(play(by_stages, one_step), 2, all_clicks - 1);
    assert_int_equal(pz_mines_summarize(by_stages)->status, PZ_MINES_PLAYING);
    while (!pz_mines_is_over(by_stages)) {
        assert_true(play(by_stages, one_step) > 0);
    }
    assert_int_equal(pz_mines_summarize(by_stages)->status, PZ_MINES_WON);
    pz_mines_destroy(at_once);
    pz_mines_destroy(by_stages);
}

static void even_no_allowance_makes_one_click(void **state) {
    pz_mines *game = new_game((pz_mines_rules){16, 30, 99});
    assert_int_equal(play(game, (pz_mines_autoplay_limits){0}), 1);
    pz_mines_destroy(game);
}

static void any_allocation_may_fail(void **state) {
    pz_mines *game = new_game((pz_mines_rules){9, 9, 20});
    pz_status status = PZ_NO_MEMORY;
    for (size_t call = 1; status != PZ_OK; call++) {
        test_memory memory = test_memory_failing_at(call);
        pz_mines_autoplay played;
        status = pz_mines_autoplay_run(&memory.allocator, game, &key, unlimited, &played, NULL);
        pz_mines_autoplay_free(&played);
        assert_int_equal(status, memory.calls >= call ? PZ_NO_MEMORY : PZ_OK);
        assert_int_equal(memory.live, 0);
    }
    pz_mines_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_solver_stops_after_its_clicks),
        cmocka_unit_test(a_solver_out_of_steps_leaves_the_game_to_be_played_on),
        cmocka_unit_test(even_no_allowance_makes_one_click),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
