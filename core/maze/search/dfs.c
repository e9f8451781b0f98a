/* Depth-first search: go on from the top of a stack while there is a way, and back up when there
 * is none. The stack is the path, which need not be the shortest. */
#include "core/maze/search/algorithm.h"

static pz_status push(pz_maze_search *search, pz_maze_cell cell, unsigned entered_by,
                      pz_maze_operation *done) {
    if (pz_stack_push(&search->stack, cell) != PZ_OK) {
        return PZ_NO_MEMORY;
    }
    *done = (pz_maze_operation){PZ_MAZE_PUSH, cell};
    visit(search, cell, entered_by);
    if (search->marks[cell] & GOAL_FLAG) {
        search->progress.status = PZ_MAZE_SOLVED;
    }
    return PZ_OK;
}

static void pop(pz_maze_search *search, pz_maze_operation *done) {
    done->verb = PZ_MAZE_POP;
    pz_stack_pop(&search->stack, &done->cell);
    if (!pz_stack_peek(&search->stack, &search->path_end)) {
        search->progress.status = PZ_MAZE_UNSOLVABLE;
    }
}

static pz_status push_or_pop(pz_maze_search *search, pz_maze_operation *done) {
    pz_maze_cell top = 0;
    if (!pz_stack_peek(&search->stack, &top)) {
        return push(search, search->maze->start, PZ_NORTH, done);
    }
    unsigned side = first_side(exits_to_unvisited(search, top));
    if (side) {
        return push(search, top + search->maze->stride[side], opposite_side(side), done);
    }
    pop(search, done);
    return PZ_OK;
}

static pz_status operate(pz_maze_search *search, pz_maze_operation *done) {
    pz_status status = push_or_pop(search, done);
    search->progress.path_size = search->stack.count;
    search->progress.frontier_size = search->stack.count;
    return status;
}

static pz_status run(pz_maze_search *search, uint64_t count, pz_maze_operation *record) {
    return repeat(operate, search, count, record);
}

const pz_maze_algorithm pz_depth_first = {"dfs", NULL, run, list_stack, restore_stack};
