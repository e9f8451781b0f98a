/* The stored entries of mazes, given straight to the kind as a replay gives them. */
#include <string.h>

#include "api/kinds/mazes/mazes.h"
#include "tests/support/testing.h"

/* Three cells in a row, from cell 0 to the one goal at cell 2, by the backtracker with seed "s". */
#define CORRIDOR BYTES("\3\1\x0a\0\1\2\1\1s")

static change replayed(pz_span payload) {
    return (change){.payload = {payload}, .replaying = true};
}

static maze_state *started(pz_allocator *memory) {
    void *game = NULL;
    change entry = replayed(CORRIDOR);
    assert_int_equal(maze_start(memory, &entry, &game), PZ_OK);
    return game;
}

static void a_replay_runs_only_the_last_search(void **state) {
    test_memory memory = test_memory_failing_at(0);
    maze_state *game = started(&memory.allocator);
    size_t calls = memory.calls;
    change solve_by_bfs = replayed(BYTES("\1"));
    change two_steps_of_dfs = replayed(BYTES("\0\2"));
    assert_int_equal(maze_apply_solve(game, &solve_by_bfs), PZ_OK);
    assert_int_equal(maze_apply_step(game, &two_steps_of_dfs), PZ_OK);
    assert_int_equal(memory.calls, calls);
    assert_int_equal(maze_settle(game), PZ_OK);
    assert_int_equal(pz_maze_search_progress(game->search).algorithm, PZ_MAZE_DFS);
    assert_int_equal(pz_maze_search_progress(game->search).steps, 2);
    maze_destroy(game);
}

static void a_creation_that_is_cut_short_is_refused(void **state) {
    for (size_t size = 0; size < CORRIDOR.size; size++) {
        void *game = NULL;
        change entry = replayed((pz_span){CORRIDOR.data, size});
        assert_int_equal(maze_start(NULL, &entry, &game), PZ_INVALID);
    }
}

static void a_damaged_creation_is_refused_or_gives_a_sound_maze(void **state) {
    for (size_t damage = 0; damage < CORRIDOR.size * 256; damage++) {
        char bytes[16];
        memcpy(bytes, CORRIDOR.data, CORRIDOR.size);
        bytes[damage / 256] = (char)damage;
        test_memory memory = test_memory_failing_at(0);
        void *game = NULL;
        change entry = replayed((pz_span){bytes, CORRIDOR.size});
        if (maze_start(&memory.allocator, &entry, &game) == PZ_OK) {
            change solve = {.payload = {BYTES("\1")}};
            assert_int_equal(maze_apply_solve(game, &solve), PZ_OK);
            maze_destroy(game);
        }
        assert_int_equal(memory.live, 0);
    }
}

static void a_damaged_action_is_refused(void **state) {
    const struct {
        pz_status (*apply)(void *state, change *entry);
        pz_span payload;
    } cases[] = {
        {maze_apply_step, BYTES("\1")},     {maze_apply_step, BYTES("\1\0")},
        {maze_apply_step, BYTES("\x7f\1")}, {maze_apply_solve, BYTES("")},
        {maze_apply_solve, BYTES("\x7f")},  {maze_apply_move, BYTES("\3\1")},
        {maze_apply_move, BYTES("\1")},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        maze_state *game = started(NULL);
        change entry = replayed(cases[i].payload);
        assert_int_equal(cases[i].apply(game, &entry), PZ_INVALID);
        maze_destroy(game);
    }
}

static void a_move_in_fog_that_crosses_a_wall_or_is_cut_short_is_refused(void **state) {
    const struct {
        pz_span payload;
        pz_status status;
    } cases[] = {
        {BYTES("\1E\1"), PZ_OK},      {BYTES("\1S\0"), PZ_INVALID}, {BYTES("\1x\0"), PZ_INVALID},
        {BYTES("\1E\2"), PZ_INVALID}, {BYTES("\1E"), PZ_INVALID},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        void *game = NULL;
        change entry = replayed(BYTES("\0\3\1\x0a\0\1\2\0"));
        assert_int_equal(maze_start(NULL, &entry, &game), PZ_OK);
        entry = replayed(cases[i].payload);
        assert_int_equal(maze_apply_move(game, &entry), cases[i].status);
        maze_destroy(game);
    }
}

static void undoing_a_solve_or_a_reset_gives_back_the_very_search(void **state) {
    const struct {
        pz_status (*apply)(void *state, change *entry);
        pz_span payload;
    } cases[] = {
        {maze_apply_solve, BYTES("\1")},
        {maze_apply_reset, BYTES("")},
        {maze_apply_step, BYTES("\0\1")},
    };
    test_memory memory = test_memory_failing_at(0);
    maze_state *game = started(&memory.allocator);
    assert_int_equal(maze_apply_step(game, &(change){.payload = {BYTES("\1\2")}}), PZ_OK);
    const pz_maze_search *two_steps_of_bfs = game->search;
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        pz_text inverse = {0};
        change entry = {.payload = {cases[i].payload}, .inverse = &inverse};
        assert_int_equal(cases[i].apply(game, &entry), PZ_OK);
        size_t calls = memory.calls;
        assert_int_equal(maze_revert_work(game, (decoder){pz_text_span(&inverse)}), 0);
        assert_int_equal(maze_revert(game, &(decoder){pz_text_span(&inverse)}), PZ_OK);
        assert_ptr_equal(game->search, two_steps_of_bfs);
        assert_int_equal(memory.calls, calls);
        pz_text_free(&inverse);
    }
    maze_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_runs_only_the_last_search),
        cmocka_unit_test(a_creation_that_is_cut_short_is_refused),
        cmocka_unit_test(a_damaged_creation_is_refused_or_gives_a_sound_maze),
        cmocka_unit_test(a_damaged_action_is_refused),
        cmocka_unit_test(a_move_in_fog_that_crosses_a_wall_or_is_cut_short_is_refused),
        cmocka_unit_test(undoing_a_solve_or_a_reset_gives_back_the_very_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
