/* Each search, held after every operation to a naive model of it. */
#include <stdlib.h>

#include "core/maze/search/search.h"
#include "tests/core/maze/random_maze.h"

enum { ROUNDS = 1000, FAR = 1000, NONE = -1 };

/* The textbook searches, which check the real one after each operation that they make. */
typedef struct {
    const pz_maze *maze;
    pz_maze_search *search;
    bool visited[MAX_CELLS];
    int parent[MAX_CELLS];
    int moves[MAX_CELLS];
    int list[MAX_CELLS]; /* the frontier runs from `front` to `back` */
    int front, back;
    int path_end;
    uint64_t steps;
} model;

static void assert_same_path(const model *naive) {
    size_t left = pz_maze_search_progress(naive->search).path_size;
    pz_maze_cell *path = pz_maze_search_path(naive->search, NULL);
    for (int cell = naive->path_end; cell != NONE; cell = naive->parent[cell]) {
        assert_true(left > 0);
        assert_int_equal(path[--left], cell);
    }
    assert_int_equal(left, 0);
    pz_free(NULL, path);
}

static void expect(model *naive, pz_maze_verb verb, int cell, pz_maze_search_status status) {
    pz_maze_operation done;
    assert_int_equal(pz_maze_search_run(naive->search, 1, &done), PZ_OK);
    assert_int_equal(done.verb, verb);
    assert_int_equal(done.cell, cell);

    pz_maze_progress progress = pz_maze_search_progress(naive->search);
    assert_int_equal(progress.status, status);
    assert_int_equal(progress.steps, ++naive->steps);
    assert_int_equal(progress.frontier_size, naive->back - naive->front);
    pz_maze_cell *frontier = pz_maze_search_frontier(naive->search, NULL);
    for (int i = naive->front; i < naive->back; i++) {
        assert_int_equal(frontier[i - naive->front], naive->list[i]);
    }
    pz_free(NULL, frontier);
    size_t visited = 0;
    for (pz_maze_cell each = 0; each < pz_maze_cell_count(naive->maze); each++) {
        assert_int_equal(pz_maze_search_has_visited(naive->search, each), naive->visited[each]);
        visited += naive->visited[each];
    }
    assert_int_equal(progress.visited, visited);
    assert_same_path(naive);
}

static void add(model *naive, int cell, int parent) {
    naive->visited[cell] = true;
    naive->parent[cell] = parent;
    naive->list[naive->back++] = cell;
    naive->path_end = cell;
}

static int unvisited_neighbour(const model *naive, int cell) {
    int width = (int)pz_maze_width(naive->maze);
    const int north_south_east_west[] = {cell - width, cell + width, cell + 1, cell - 1};
    for (unsigned i = 0; i < 4; i++) {
        int next = north_south_east_west[i];
        if (pz_maze_exits(naive->maze, (pz_maze_cell)cell) & 1U << i && !naive->visited[next]) {
            return next;
        }
    }
    return NONE;
}

static void model_dfs(model *naive) {
    int next = (int)pz_maze_start(naive->maze);
    for (;;) {
        if (next != NONE) {
            add(naive, next, naive->path_end);
            if (pz_maze_is_goal(naive->maze, (pz_maze_cell)next)) {
                expect(naive, PZ_MAZE_PUSH, next, PZ_MAZE_SOLVED);
                return;
            }
            expect(naive, PZ_MAZE_PUSH, next, PZ_MAZE_RUNNING);
        } else {
            int top = naive->list[--naive->back];
            naive->path_end = naive->parent[top];
            if (naive->back == 0) {
                expect(naive, PZ_MAZE_POP, top, PZ_MAZE_UNSOLVABLE);
                return;
            }
            expect(naive, PZ_MAZE_POP, top, PZ_MAZE_RUNNING);
        }
        next = unvisited_neighbour(naive, naive->list[naive->back - 1]);
    }
}

static void model_bfs(model *naive) {
    add(naive, (int)pz_maze_start(naive->maze), NONE);
    expect(naive, PZ_MAZE_ENQUEUE, naive->list[0], PZ_MAZE_RUNNING);
    for (;;) {
        int cell = naive->list[naive->front++];
        if (pz_maze_is_goal(naive->maze, (pz_maze_cell)cell)) {
            naive->path_end = cell;
            expect(naive, PZ_MAZE_DEQUEUE, cell, PZ_MAZE_SOLVED);
            return;
        }
        if (naive->front == naive->back && unvisited_neighbour(naive, cell) == NONE) {
            naive->path_end = NONE;
            expect(naive, PZ_MAZE_DEQUEUE, cell, PZ_MAZE_UNSOLVABLE);
            return;
        }
        expect(naive, PZ_MAZE_DEQUEUE, cell, PZ_MAZE_RUNNING);
        while (unvisited_neighbour(naive, cell) != NONE) {
            add(naive, unvisited_neighbour(naive, cell), cell);
            expect(naive, PZ_MAZE_ENQUEUE, naive->path_end, PZ_MAZE_RUNNING);
        }
    }
}

static int estimate(const model *naive, int cell) {
    int width = (int)pz_maze_width(naive->maze);
    int least = FAR;
    for (size_t i = 0; i < pz_maze_goal_count(naive->maze); i++) {
        int goal = (int)pz_maze_goal(naive->maze, i);
        int distance = abs(goal % width - cell % width) + abs(goal / width - cell / width);
        least = distance < least ? distance : least;
    }
    return least;
}

static int priority(const model *naive, int cell, bool astar) {
    return (estimate(naive, cell) + (astar ? naive->moves[cell] : 0)) * FAR + estimate(naive, cell);
}

/* Keeps the list sorted: a cell leaves any place that it had, and goes behind its equals. */
static void enqueue_in_order(model *naive, int next, int from, bool astar) {
    int kept = naive->front;
    for (int i = naive->front; i < naive->back; i++) {
        if (naive->list[i] != next) {
            naive->list[kept++] = naive->list[i];
        }
    }
    naive->back = kept;
    add(naive, next, from);
    naive->moves[next] = from == NONE ? 0 : naive->moves[from] + 1;
    for (; kept > naive->front &&
           priority(naive, naive->list[kept - 1], astar) > priority(naive, next, astar);
         kept--) {
        naive->list[kept] = naive->list[kept - 1];
        naive->list[kept - 1] = next;
    }
    expect(naive, PZ_MAZE_ENQUEUE, next, PZ_MAZE_RUNNING);
}

static int neighbour_to_enqueue(const model *naive, int cell, bool astar) {
    for (unsigned side = PZ_NORTH; side <= PZ_WEST; side *= 2) {
        if (pz_maze_exits(naive->maze, (pz_maze_cell)cell) & side) {
            int next = (int)pz_maze_neighbour(naive->maze, (pz_maze_cell)cell, side);
            if (!naive->visited[next] || (astar && naive->moves[cell] + 1 < naive->moves[next])) {
                return next;
            }
        }
    }
    return NONE;
}

static size_t repeated_enqueues;

static void model_best_first(model *naive, bool astar) {
    enqueue_in_order(naive, (int)pz_maze_start(naive->maze), NONE, astar);
    for (;;) {
        int cell = naive->list[naive->front++];
        int next = neighbour_to_enqueue(naive, cell, astar);
        if (estimate(naive, cell) == 0) {
            naive->path_end = cell;
            expect(naive, PZ_MAZE_DEQUEUE, cell, PZ_MAZE_SOLVED);
            return;
        }
        if (naive->front == naive->back && next == NONE) {
            naive->path_end = NONE;
            expect(naive, PZ_MAZE_DEQUEUE, cell, PZ_MAZE_UNSOLVABLE);
            return;
        }
        expect(naive, PZ_MAZE_DEQUEUE, cell, PZ_MAZE_RUNNING);
        for (; next != NONE; next = neighbour_to_enqueue(naive, cell, astar)) {
            repeated_enqueues += naive->visited[next];
            enqueue_in_order(naive, next, cell, astar);
        }
    }
}

static void model_astar(model *naive) {
    model_best_first(naive, true);
}

static void model_greedy(model *naive) {
    model_best_first(naive, false);
}

/* Pushes `cell`, or pops back to it. The last of those operations leaves the search at `status`. */
static void walk_to(model *naive, int cell, pz_maze_search_status status) {
    int place = 0;
    while (place < naive->back && naive->list[place] != cell) {
        place++;
    }
    pz_maze_verb verb = place == naive->back ? PZ_MAZE_PUSH : PZ_MAZE_POP;
    int moved = cell;
    if (verb == PZ_MAZE_PUSH) {
        add(naive, cell, naive->path_end);
    } else {
        for (moved = naive->list[--naive->back]; naive->back > place + 1;
             moved = naive->list[--naive->back]) {
            naive->path_end = naive->parent[moved];
            expect(naive, PZ_MAZE_POP, moved, PZ_MAZE_RUNNING);
        }
    }
    naive->path_end = status == PZ_MAZE_GAVE_UP ? NONE : cell;
    expect(naive, verb, moved, status);
}

static void model_wall_follower(model *naive) {
    static const unsigned compass[] = {PZ_NORTH, PZ_EAST, PZ_SOUTH, PZ_WEST};
    bool had[MAX_CELLS][4] = {0};
    pz_maze_cell cell = pz_maze_start(naive->maze);
    for (int heading = 0; !pz_maze_is_goal(naive->maze, cell);) {
        if (had[cell][heading]) {
            walk_to(naive, (int)cell, PZ_MAZE_GAVE_UP);
            return;
        }
        had[cell][heading] = true;
        walk_to(naive, (int)cell, PZ_MAZE_RUNNING);
        if (!pz_maze_exits(naive->maze, cell)) {
            naive->back = 0;
            naive->path_end = NONE;
            expect(naive, PZ_MAZE_POP, (int)cell, PZ_MAZE_GAVE_UP);
            return;
        }
        heading = (heading + 3) % 4;
        while (!(pz_maze_exits(naive->maze, cell) & compass[heading])) {
            heading = (heading + 1) % 4;
        }
        cell = pz_maze_neighbour(naive->maze, cell, compass[heading]);
    }
    walk_to(naive, (int)cell, PZ_MAZE_SOLVED);
}

static void hold_to_model(size_t algorithm, void (*run_model)(model *naive)) {
    pz_rng rng = pz_rng_from_number(algorithm);
    for (int round = 0; round < ROUNDS; round++) {
        pz_maze *maze = random_maze(&rng);
        model naive = {.maze = maze, .path_end = NONE};
        assert_int_equal(pz_maze_search_create(NULL, maze, algorithm, &naive.search), PZ_OK);
        run_model(&naive);
        assert_int_equal(pz_maze_search_run(naive.search, 5, NULL), PZ_OK);
        assert_int_equal(pz_maze_search_progress(naive.search).steps, naive.steps);
        pz_maze_search_destroy(naive.search);
        pz_maze_destroy(maze);
    }
}

static void dfs_makes_the_textbook_operations(void **state) {
    hold_to_model(PZ_MAZE_DFS, model_dfs);
}

static void bfs_makes_the_textbook_operations(void **state) {
    hold_to_model(PZ_MAZE_BFS, model_bfs);
}

static void astar_makes_the_textbook_operations(void **state) {
    hold_to_model(PZ_MAZE_ASTAR, model_astar);
    assert_true(repeated_enqueues > 0);
}

static void greedy_makes_the_textbook_operations(void **state) {
    hold_to_model(PZ_MAZE_GREEDY, model_greedy);
}

static void the_wall_follower_keeps_its_left_hand_on_the_wall(void **state) {
    hold_to_model(PZ_MAZE_WALL_FOLLOWER, model_wall_follower);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dfs_makes_the_textbook_operations),
        cmocka_unit_test(bfs_makes_the_textbook_operations),
        cmocka_unit_test(astar_makes_the_textbook_operations),
        cmocka_unit_test(greedy_makes_the_textbook_operations),
        cmocka_unit_test(the_wall_follower_keeps_its_left_hand_on_the_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
