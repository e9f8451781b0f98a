/* The table of search algorithms, and all that they share. */
#include "core/maze/search/search.h"

#include <string.h>

#include "core/maze/search/algorithm.h"

static const pz_maze_algorithm *const algorithms[] = {
    [PZ_MAZE_DFS] = &pz_depth_first,
    [PZ_MAZE_BFS] = &pz_breadth_first,
    [PZ_MAZE_ASTAR] = &pz_a_star,
    [PZ_MAZE_GREEDY] = &pz_greedy,
    [PZ_MAZE_WALL_FOLLOWER] = &pz_wall_follower,
};

const char *pz_maze_algorithm_name(size_t algorithm) {
    return algorithm < PZ_COUNT(algorithms) ? algorithms[algorithm]->name : NULL;
}

const char *pz_maze_search_status_name(pz_maze_search_status status) {
    static const char *const names[] = {
        [PZ_MAZE_RUNNING] = "running",
        [PZ_MAZE_SOLVED] = "solved",
        [PZ_MAZE_UNSOLVABLE] = "unsolvable",
        [PZ_MAZE_GAVE_UP] = "gave_up",
    };
    return names[status];
}

const char *pz_maze_verb_name(pz_maze_verb verb) {
    static const char *const names[] = {
        [PZ_MAZE_PUSH] = "push",
        [PZ_MAZE_POP] = "pop",
        [PZ_MAZE_ENQUEUE] = "enqueue",
        [PZ_MAZE_DEQUEUE] = "dequeue",
    };
    return names[verb];
}

pz_status pz_maze_search_create(pz_allocator *memory, const pz_maze *maze, size_t algorithm,
                                pz_maze_search **search) {
    if (algorithm >= PZ_COUNT(algorithms)) {
        return PZ_INVALID;
    }
    pz_maze_search *made = pz_reallocate(memory, NULL, 1, sizeof *made + pz_maze_cell_count(maze));
    if (!made) {
        return PZ_NO_MEMORY;
    }
    *made = (pz_maze_search){
        .memory = memory,
        .maze = maze,
        .progress = {.algorithm = algorithm, .status = PZ_MAZE_RUNNING},
        .path_end = maze->start,
        .current = maze->start,
        .stack = {.memory = memory},
        .queue = {.memory = memory},
    };
    memcpy(made->marks, maze->cells, pz_maze_cell_count(maze));
    if (algorithms[algorithm]->prepare && !algorithms[algorithm]->prepare(made)) {
        pz_maze_search_destroy(made);
        return PZ_NO_MEMORY;
    }
    *search = made;
    return PZ_OK;
}

const pz_maze_algorithm *pz_maze_algorithm_of(const pz_maze_search *search) {
    return algorithms[search->progress.algorithm];
}

void pz_maze_search_restart(pz_maze_search *search) {
    const pz_maze *maze = search->maze;
    search->progress = (pz_maze_progress){search->progress.algorithm, PZ_MAZE_RUNNING};
    search->path_end = search->current = maze->start;
    search->to_enqueue = 0;
    search->level = search->left_in_level = 0;
    search->heading = PZ_NORTH;
    search->heap.count = 0;
    pz_maze_cell dropped = 0;
    while (pz_stack_pop(&search->stack, &dropped) || pz_queue_dequeue(&search->queue, &dropped)) {
    }
    memcpy(search->marks, maze->cells, pz_maze_cell_count(maze));
    if (search->trail) {
        memset(search->trail, 0, pz_maze_cell_count(maze));
    }
}

void pz_maze_search_destroy(pz_maze_search *search) {
    if (search) {
        pz_stack_free(&search->stack);
        pz_queue_free(&search->queue);
        pz_heap_free(&search->heap);
        pz_free(search->memory, search->estimates);
        pz_free(search->memory, search->trail);
        pz_free(search->memory, search->journal.entries);
        pz_free(search->memory, search);
    }
}

pz_status pz_maze_search_run(pz_maze_search *search, uint64_t count, pz_maze_operation *record) {
    return algorithms[search->progress.algorithm]->run(search, count, record);
}

pz_maze_progress pz_maze_search_progress(const pz_maze_search *search) {
    return search->progress;
}

bool pz_maze_search_has_visited(const pz_maze_search *search, pz_maze_cell cell) {
    return search->marks[cell] & VISITED_FLAG;
}

pz_maze_cell pz_maze_search_path_end(const pz_maze_search *search) {
    return search->path_end;
}

pz_maze_cell *pz_maze_search_frontier(const pz_maze_search *search, pz_allocator *memory) {
    pz_maze_cell *cells =
        pz_reallocate(memory, NULL, search->progress.frontier_size, sizeof *cells);
    if (cells && !algorithms[search->progress.algorithm]->list_frontier(search, memory, cells)) {
        pz_free(memory, cells);
        return NULL;
    }
    return cells;
}

pz_maze_cell *pz_maze_search_path(const pz_maze_search *search, pz_allocator *memory) {
    pz_maze_cell *path = pz_reallocate(memory, NULL, search->progress.path_size, sizeof *path);
    pz_maze_cell cell = search->path_end;
    for (size_t left = search->progress.path_size; path && left > 0; left--) {
        path[left - 1] = cell;
        cell += search->maze->stride[way_back(search, cell)];
    }
    return path;
}
