/* What searches find, held to brute-force distances and to each other. */
#include "core/maze/search/search.h"
#include "tests/core/maze/random_maze.h"

enum { ROUNDS = 600, FAR = 1000 };

/* Relaxes every passage as many times as there are cells. */
static size_t distance_to_a_goal(const pz_maze *maze) {
    uint32_t count = pz_maze_cell_count(maze);
    size_t distance[MAX_CELLS] = {0};
    for (pz_maze_cell cell = 0; cell < count; cell++) {
        distance[cell] = pz_maze_is_goal(maze, cell) ? 0 : FAR;
    }
    for (uint32_t turn = 0; turn < count * count; turn++) {
        pz_maze_cell cell = turn % count;
        for (unsigned side = PZ_NORTH; side <= PZ_WEST; side *= 2) {
            if (pz_maze_exits(maze, cell) & side) {
                size_t way = distance[pz_maze_neighbour(maze, cell, side)] + 1;
                distance[cell] = way < distance[cell] ? way : distance[cell];
            }
        }
    }
    return distance[pz_maze_start(maze)];
}

static pz_maze_progress solve(const pz_maze *maze, size_t algorithm) {
    pz_maze_search *search = NULL;
    assert_int_equal(pz_maze_search_create(NULL, maze, algorithm, &search), PZ_OK);
    assert_int_equal(pz_maze_search_run(search, PZ_MAZE_TO_THE_END, NULL), PZ_OK);
    pz_maze_progress progress = pz_maze_search_progress(search);
    pz_maze_search_destroy(search);
    return progress;
}

static void a_goal_in_reach_is_found_and_by_bfs_and_astar_the_shortest_way(void **state) {
    pz_rng rng = pz_rng_from_number(2);
    for (int round = 0; round < ROUNDS; round++) {
        pz_maze *maze = random_maze(&rng);
        size_t distance = distance_to_a_goal(maze);
        pz_maze_search_status status = distance < FAR ? PZ_MAZE_SOLVED : PZ_MAZE_UNSOLVABLE;
        assert_int_equal(solve(maze, PZ_MAZE_DFS).status, status);
        assert_int_equal(solve(maze, PZ_MAZE_BFS).status, status);
        assert_int_equal(solve(maze, PZ_MAZE_BFS).path_size, distance < FAR ? distance + 1 : 0);
        assert_int_equal(solve(maze, PZ_MAZE_GREEDY).status, status);
        assert_int_equal(solve(maze, PZ_MAZE_ASTAR).path_size, distance < FAR ? distance + 1 : 0);
        pz_maze_destroy(maze);
    }
}

static void a_search_that_ran_out_of_memory_can_go_on(void **state) {
    pz_rng rng = pz_rng_from_number(3);
    for (size_t round = 0; round < ROUNDS; round++) {
        pz_maze *maze = random_maze(&rng);
        size_t algorithm = round % (PZ_MAZE_WALL_FOLLOWER + 1);
        test_memory memory = test_memory_failing_at(1 + round % 6);
        pz_maze_search *search = NULL;
        if (pz_maze_search_create(&memory.allocator, maze, algorithm, &search) == PZ_NO_MEMORY) {
            assert_int_equal(pz_maze_search_create(&memory.allocator, maze, algorithm, &search),
                             PZ_OK);
        }
        if (pz_maze_search_run(search, PZ_MAZE_TO_THE_END, NULL) == PZ_NO_MEMORY) {
            assert_int_equal(pz_maze_search_run(search, PZ_MAZE_TO_THE_END, NULL), PZ_OK);
        }
        assert_int_equal(pz_maze_search_progress(search).steps, solve(maze, algorithm).steps);
        assert_int_equal(pz_maze_search_progress(search).path_size,
                         solve(maze, algorithm).path_size);
        pz_maze_search_destroy(search);
        assert_int_equal(memory.live, 0);
        pz_maze_destroy(maze);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_in_reach_is_found_and_by_bfs_and_astar_the_shortest_way),
        cmocka_unit_test(a_search_that_ran_out_of_memory_can_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
