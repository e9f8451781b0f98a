/* Breadth-first search without a record, which runs in batches, held to a plain one. */
#include <string.h>

#include "core/maze/search/search.h"
#include "tests/core/maze/random_maze.h"

enum {
    ROUNDS = 1500,
    LARGE_SIDE = 300, /* a level outgrows a batch, and a search passes several checkpoints */
    LARGE_CELLS = LARGE_SIDE * LARGE_SIDE,
    OPERATIONS_PER_CHECK = 16384,
};

/* The textbook search, with a queue that keeps all that it ever held. */
typedef struct {
    const pz_maze *maze;
    pz_maze_cell queue[LARGE_CELLS], parent[LARGE_CELLS];
    size_t path_size[LARGE_CELLS]; /* 0 until it is visited */
    size_t front, back;
    pz_maze_cell path_end;
    pz_maze_search_status status;
} plain_search;

static void enqueue(plain_search *plain, pz_maze_cell cell, pz_maze_cell parent) {
    plain->path_size[cell] = plain->path_size[parent] + 1;
    plain->parent[cell] = parent;
    plain->queue[plain->back++] = plain->path_end = cell;
}

static bool find_unvisited_neighbour(const plain_search *plain, pz_maze_cell cell,
                                     pz_maze_cell *next) {
    for (unsigned side = PZ_NORTH; side <= PZ_WEST; side *= 2) {
        if (pz_maze_exits(plain->maze, cell) & side) {
            *next = pz_maze_neighbour(plain->maze, cell, side);
            if (plain->path_size[*next] == 0) {
                return true;
            }
        }
    }
    return false;
}

static void operate(plain_search *plain) {
    pz_maze_cell next = pz_maze_start(plain->maze);
    if (plain->back == 0) {
        enqueue(plain, next, next);
    } else if (plain->front > 0 &&
               find_unvisited_neighbour(plain, plain->queue[plain->front - 1], &next)) {
        enqueue(plain, next, plain->queue[plain->front - 1]);
    } else {
        pz_maze_cell cell = plain->queue[plain->front++];
        if (pz_maze_is_goal(plain->maze, cell)) {
            plain->status = PZ_MAZE_SOLVED;
            plain->path_end = cell;
        } else if (plain->front == plain->back && !find_unvisited_neighbour(plain, cell, &next)) {
            plain->status = PZ_MAZE_UNSOLVABLE;
        }
    }
}

static void assert_same(const pz_maze_search *search, const plain_search *plain) {
    pz_maze_progress progress = pz_maze_search_progress(search);
    assert_int_equal(progress.status, plain->status);
    assert_int_equal(progress.steps, plain->front + plain->back);
    assert_int_equal(progress.visited, plain->back);
    for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(plain->maze); cell++) {
        assert_int_equal(pz_maze_search_has_visited(search, cell), plain->path_size[cell] > 0);
    }

    assert_int_equal(progress.frontier_size, plain->back - plain->front);
    pz_maze_cell *frontier = pz_maze_search_frontier(search, NULL);
    assert_memory_equal(frontier, &plain->queue[plain->front],
                        progress.frontier_size * sizeof *frontier);
    pz_free(NULL, frontier);

    pz_maze_cell cell = plain->path_end;
    assert_int_equal(pz_maze_search_path_end(search), cell);
    assert_int_equal(progress.path_size,
                     plain->status == PZ_MAZE_UNSOLVABLE ? 0 : plain->path_size[cell]);
    pz_maze_cell *path = pz_maze_search_path(search, NULL);
    for (size_t left = progress.path_size; left > 0; left--, cell = plain->parent[cell]) {
        assert_int_equal(path[left - 1], cell);
    }
    pz_free(NULL, path);
}

/* Compares them after each run of up to `longest_run` operations. */
static void hold_to_plain_search(const pz_maze *maze, uint32_t longest_run, pz_rng *rng) {
    static plain_search plain;
    plain.maze = maze;
    plain.front = plain.back = 0;
    plain.status = PZ_MAZE_RUNNING;
    memset(plain.path_size, 0, pz_maze_cell_count(maze) * sizeof *plain.path_size);

    pz_maze_search *search = NULL;
    assert_int_equal(pz_maze_search_create(NULL, maze, PZ_MAZE_BFS, &search), PZ_OK);
    while (plain.status == PZ_MAZE_RUNNING) {
        uint64_t count =
            pz_rng_below(rng, 8) ? 1 + pz_rng_below(rng, longest_run) : PZ_MAZE_TO_THE_END;
        assert_int_equal(pz_maze_search_run(search, count, NULL), PZ_OK);
        for (; count > 0 && plain.status == PZ_MAZE_RUNNING; count--) {
            operate(&plain);
        }
        assert_same(search, &plain);
    }
    pz_maze_search_destroy(search);
}

static pz_maze *large_maze(uint32_t percent_open, pz_rng *rng) {
    pz_maze *maze = NULL;
    assert_int_equal(pz_maze_create(NULL, LARGE_SIDE, LARGE_SIDE, &maze), PZ_OK);
    open_at_random(maze, percent_open, rng);
    return maze;
}

static void a_run_of_any_length_ends_where_a_plain_search_does(void **state) {
    pz_rng rng = pz_rng_from_number(5);
    for (int round = 0; round < ROUNDS; round++) {
        pz_maze *maze = random_maze(&rng);
        hold_to_plain_search(maze, 30, &rng);
        pz_maze_destroy(maze);
    }
}

static void long_levels_are_searched_as_by_a_plain_search(void **state) {
    pz_rng rng = pz_rng_from_number(6);
    for (uint32_t percent_open = 50; percent_open <= 100; percent_open += 5) {
        pz_maze *maze = large_maze(percent_open, &rng);
        pz_maze_set_start(maze, pz_rng_below(&rng, LARGE_CELLS));
        hold_to_plain_search(maze, 3 * OPERATIONS_PER_CHECK, &rng);
        pz_maze_destroy(maze);
    }
}

static void a_long_search_stops_at_the_next_checkpoint_and_can_go_on(void **state) {
    pz_rng rng = pz_rng_from_number(7);
    pz_maze *maze = large_maze(100, &rng);
    test_memory memory = test_memory_failing_at(0);
    pz_maze_search *search = NULL;
    assert_int_equal(pz_maze_search_create(&memory.allocator, maze, PZ_MAZE_BFS, &search), PZ_OK);
    /* Half way, the queue has grown for the last time. */
    assert_int_equal(pz_maze_search_run(search, LARGE_CELLS, NULL), PZ_OK);

    memory.fail_at = memory.calls + 1;
    assert_int_equal(pz_maze_search_run(search, PZ_MAZE_TO_THE_END, NULL), PZ_NO_MEMORY);
    assert_int_equal(pz_maze_search_progress(search).steps, LARGE_CELLS + OPERATIONS_PER_CHECK);

    assert_int_equal(pz_maze_search_run(search, PZ_MAZE_TO_THE_END, NULL), PZ_OK);
    assert_int_equal(pz_maze_search_progress(search).steps, 2 * LARGE_CELLS);
    assert_int_equal(pz_maze_search_progress(search).path_size, 2 * LARGE_SIDE - 1);
    pz_maze_search_destroy(search);
    pz_maze_destroy(maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_of_any_length_ends_where_a_plain_search_does),
        cmocka_unit_test(long_levels_are_searched_as_by_a_plain_search),
        cmocka_unit_test(a_long_search_stops_at_the_next_checkpoint_and_can_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
