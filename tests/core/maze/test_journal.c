/* A search that is moved back and forth, held to one that only ran forwards. */
#include "core/maze/search/journal.h"
#include "tests/core/maze/random_maze.h"

enum { ROUNDS = 300, SEEKS = 40, ALGORITHMS = PZ_MAZE_WALL_FOLLOWER + 1 };

static void assert_same_cells(pz_maze_cell *cells, pz_maze_cell *expected, size_t count) {
    assert_memory_equal(cells, expected, count * sizeof *cells);
    pz_free(NULL, cells);
    pz_free(NULL, expected);
}

static void assert_is_at(const pz_maze_search *search, const pz_maze *maze, uint64_t steps) {
    pz_maze_progress found = pz_maze_search_progress(search);
    pz_maze_search *fresh = NULL;
    assert_int_equal(pz_maze_search_create(NULL, maze, found.algorithm, &fresh), PZ_OK);
    assert_int_equal(pz_maze_search_run(fresh, steps, NULL), PZ_OK);
    pz_maze_progress expected = pz_maze_search_progress(fresh);
    assert_int_equal(found.status, expected.status);
    assert_int_equal(found.steps, expected.steps);
    assert_int_equal(found.visited, expected.visited);
    assert_int_equal(found.path_size, expected.path_size);
    assert_int_equal(found.frontier_size, expected.frontier_size);
    assert_int_equal(pz_maze_search_path_end(search), pz_maze_search_path_end(fresh));
    assert_same_cells(pz_maze_search_path(search, NULL), pz_maze_search_path(fresh, NULL),
                      found.path_size);
    assert_same_cells(pz_maze_search_frontier(search, NULL), pz_maze_search_frontier(fresh, NULL),
                      found.frontier_size);
    for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(maze); cell++) {
        assert_int_equal(pz_maze_search_has_visited(search, cell),
                         pz_maze_search_has_visited(fresh, cell));
    }
    pz_maze_search_destroy(fresh);
}

static void seek_at_random(const pz_maze *maze, size_t algorithm, pz_rng *rng) {
    test_memory memory = test_memory_failing_at(0);
    pz_maze_search *search = NULL;
    assert_int_equal(pz_maze_search_create(&memory.allocator, maze, algorithm, &search), PZ_OK);
    for (int turn = 0; turn < SEEKS; turn++) {
        uint64_t before = pz_maze_search_progress(search).steps;
        uint64_t steps = pz_rng_below(rng, 2 * pz_maze_cell_count(maze));
        if (pz_rng_below(rng, 10) == 0) {
            steps = PZ_MAZE_TO_THE_END;
        } else if (pz_rng_below(rng, 2) == 0) {
            steps = before - pz_rng_below(rng, (uint32_t)before + 1) / 4;
        }
        memory.fail_at = steps > before ? memory.calls + pz_rng_below(rng, 3) : 0;
        if (pz_maze_search_seek(search, steps) == PZ_NO_MEMORY) {
            memory.fail_at = memory.calls + 1; /* the way back needs none */
            assert_int_equal(pz_maze_search_seek(search, before), PZ_OK);
            steps = before;
        }
        assert_is_at(search, maze, steps);
    }
    pz_maze_search_destroy(search);
    assert_int_equal(memory.live, 0);
}

/* It is large enough for a search to outrun its journal. */
static pz_maze *large_maze(pz_rng *rng) {
    enum { SIDE = 24 };
    pz_maze *maze = NULL;
    assert_int_equal(pz_maze_create(NULL, SIDE, SIDE, &maze), PZ_OK);
    open_at_random(maze, 65, rng);
    return maze;
}

static void seeking_gives_the_search_of_that_many_steps(void **state) {
    pz_rng rng = pz_rng_from_number(4);
    for (int round = 0; round < ROUNDS; round++) {
        pz_maze *maze = round % 5 ? random_maze(&rng) : large_maze(&rng);
        for (size_t algorithm = 0; algorithm < ALGORITHMS; algorithm++) {
            seek_at_random(maze, algorithm, &rng);
        }
        pz_maze_destroy(maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_gives_the_search_of_that_many_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
