/* Times a breadth-first search of the largest maze: bfs PERCENT_OF_WALLS_TO_OPEN GOAL. It writes
 * 32-bit numbers: the CPU microseconds, each cell's exits, the cells as dequeued, then the path. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/maze/generate.h"
#include "core/maze/search/search.h"

enum { PERCENT = 1, GOAL, ARGUMENT_COUNT };

static void require(bool holds) {
    if (!holds) {
        (void)fputs("bfs: out of memory, or the output is closed\n", stderr);
        abort();
    }
}

static void emit(uint32_t number) {
    require(fwrite(&number, sizeof number, 1, stdout) == 1);
}

static pz_maze *make_maze(unsigned long percent, pz_maze_cell goal) {
    pz_rng rng = pz_rng_from_number(0);
    pz_maze *maze = NULL;
    require(pz_maze_create(NULL, PZ_MAZE_MAX_SIDE, PZ_MAZE_MAX_SIDE, &maze) == PZ_OK);
    require(pz_maze_generate(maze, PZ_MAZE_BACKTRACKER, &rng) == PZ_OK);
    for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(maze); cell++) {
        for (unsigned side = PZ_SOUTH; side <= PZ_EAST; side *= 2) {
            if (pz_rng_below(&rng, 100) < percent) {
                pz_maze_open(maze, cell, side & pz_maze_inner_sides(maze, cell));
            }
        }
    }
    goal %= pz_maze_cell_count(maze);
    require(pz_maze_set_goals(maze, &goal, 1) == PZ_OK);
    return maze;
}

/* Listing operations is no part of solving, so a second search does it, untimed. */
static void emit_order(const pz_maze *maze) {
    pz_maze_search *search = NULL;
    require(pz_maze_search_create(NULL, maze, PZ_MAZE_BFS, &search) == PZ_OK);
    while (pz_maze_search_progress(search).status == PZ_MAZE_RUNNING) {
        pz_maze_operation done;
        require(pz_maze_search_run(search, 1, &done) == PZ_OK);
        if (done.verb == PZ_MAZE_DEQUEUE) {
            emit(done.cell);
        }
    }
    pz_maze_search_destroy(search);
}

int main(int count, char **arguments) {
    if (count != ARGUMENT_COUNT) {
        (void)fputs("usage: bfs PERCENT_OF_WALLS_TO_OPEN GOAL\n", stderr);
        return EXIT_FAILURE;
    }
    pz_maze *maze = make_maze(strtoul(arguments[PERCENT], NULL, 10),
                              (pz_maze_cell)strtoul(arguments[GOAL], NULL, 10));
    pz_maze_search *search = NULL;
    clock_t started = clock();
    require(pz_maze_search_create(NULL, maze, PZ_MAZE_BFS, &search) == PZ_OK);
    require(pz_maze_search_run(search, PZ_MAZE_TO_THE_END, NULL) == PZ_OK);
    emit((uint32_t)((clock() - started) * 1000000 / CLOCKS_PER_SEC));

    for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(maze); cell++) {
        emit(pz_maze_exits(maze, cell));
    }
    emit_order(maze);
    pz_maze_cell *path = pz_maze_search_path(search, NULL);
    require(path != NULL);
    for (size_t i = 0; i < pz_maze_search_progress(search).path_size; i++) {
        emit(path[i]);
    }
    pz_free(NULL, path);
    pz_maze_search_destroy(search);
    pz_maze_destroy(maze);
    return EXIT_SUCCESS;
}
