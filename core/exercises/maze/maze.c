/* The exercises `maze-dfs` and `maze-bfs`: their statements, and a right answer to each. */
#include "core/exercises/maze/input.h"
#include "core/exercises/maze/judge.h"
#include "core/exercises/table.h"

#define SHARED_STATEMENT                                                                           \
    "\n"                                                                                           \
    "## Input\n"                                                                                   \
    "\n"                                                                                           \
    "- Line 1: the maze's `width` and `height`, each from 1 to 200.\n"                             \
    "- Line 2: the start, as `x y`. `x` counts columns from 0 at the left, and `y` rows from 0\n"  \
    "  at the top.\n"                                                                              \
    "- Line 3: the goal, as `x y`. It may be the start, and it may be out of reach.\n"             \
    "- Then `height` lines, top row first, each of `width` words with spaces between them. A\n"    \
    "  word lists a cell's open sides: `N` leads to `y - 1`, `S` to `y + 1`, `E` to `x + 1` and\n" \
    "  `W` to `x - 1`. In graded cases its letters come in that order, as in `NSW`. A cell with\n" \
    "  no open side is `-`.\n"                                                                     \
    "\n"                                                                                           \
    "A cell's *neighbours* are the cells beyond its open sides. A passage is open from both\n"     \
    "ends, and none leads outside. The maze may have loops.\n"                                     \
    "\n"                                                                                           \
    "## Output\n"                                                                                  \
    "\n"                                                                                           \
    "- A line `visited V`, then `V` lines `x y`: the visited cells in order, each once. The\n"     \
    "  first is the start. The last is the goal; if that is out of reach, list every cell\n"       \
    "  within reach.\n"                                                                            \
    "- A line `path P`, then `P` lines `x y`: the path from the start to the goal, both\n"         \
    "  included. If the start is the goal, `P` is 1. If the goal is out of reach, print\n"         \
    "  `path 0`.\n"                                                                                \
    "\n"                                                                                           \
    "You may try neighbours in any order, even one that changes from cell to cell, so a sample\n"  \
    "shows just one of the right outputs. The goal is a neighbour like any other: you need not\n"  \
    "try it first.\n"                                                                              \
    "\n"                                                                                           \
    "## Which search is the faster?\n"                                                             \
    "\n"                                                                                           \
    "At worst both visit every cell within reach, as they must when there is no path.\n"           \
    "Breadth-first search is the faster when the goal is near the start, since it never visits\n"  \
    "a cell that is farther away than the goal. Depth-first search is usually the faster when\n"   \
    "the goal is far away, above all if many routes lead there: it can arrive without visiting\n"  \
    "all the nearer cells. But one wrong turn can take it far past a near goal, and only\n"        \
    "breadth-first search promises a shortest path.\n"

static const char depth_first_statement[] =
    "Search a maze depth first, and print the order of your visits and the path that you found.\n"
    "\n"
    "Visit the start. Then always go on from the **most recently** visited cell that still has an\n"
    "unvisited neighbour, and visit one such neighbour. Stop as soon as you visit the goal (being\n"
    "next to it is not enough), or when no visited cell has an unvisited neighbour. Backing up to\n"
    "a cell is not another visit.\n"
    "\n"
    "The path is the way that your search took to the goal, less the branches it backed out of:\n"
    "each of its cells was visited from the one before. It need not be a shortest path.\n"
    "\n"
    "Pushing all of a cell's neighbours on a stack and marking them at once is *not* depth first\n"
    "in a maze with loops: mark a cell only when you visit it. A path can be tens of thousands of\n"
    "cells long, which is deeper than some languages let a function recurse.\n" SHARED_STATEMENT;

static const char breadth_first_statement[] =
    "Search a maze breadth first, and print the order of your visits and a shortest path.\n"
    "\n"
    "Put the start in a queue. Then repeat: take the cell at the front of the queue and visit it;\n"
    "stop if it is the goal; otherwise add to the back those of its neighbours that have never\n"
    "been in the queue. Stop too when the queue is empty. So each visit after the first is to a\n"
    "neighbour of the **earliest** visited cell that still has an unvisited neighbour.\n"
    "\n"
    "The path leads from neighbour to neighbour, and has as few cells as possible. If several\n"
    "paths are that short, any of them is right.\n" SHARED_STATEMENT;

static const char scale_statement[] =
    "`width` and `height` may each be up to 400. To search a list of the visited cells at each\n"
    "step is too slow: mark them in a grid or a set.\n";

static void write_cells(const pz_maze *maze, const char *heading, const pz_maze_cell *cells,
                        size_t count, pz_text *output) {
    pz_text_printf(output, "%s %zu\n", heading, count);
    for (size_t i = 0; i < count; i++) {
        pz_text_printf(output, "%u %u\n", pz_maze_x(maze, cells[i]), pz_maze_y(maze, cells[i]));
    }
}

/* Runs the search to its end. A visit is a push or a dequeue, whichever the search makes. */
static pz_status write_visits(pz_allocator *scratch, const pz_maze *maze, pz_maze_search *search,
                              pz_text *output) {
    pz_maze_cell *visits = pz_allocate(scratch, pz_maze_cell_count(maze), sizeof *visits);
    pz_status status = visits ? PZ_OK : PZ_NO_MEMORY;
    size_t count = 0;
    while (status == PZ_OK && pz_maze_search_progress(search).status == PZ_MAZE_RUNNING) {
        pz_maze_operation done;
        status = pz_maze_search_run(search, 1, &done);
        if (status == PZ_OK && (done.verb == PZ_MAZE_PUSH || done.verb == PZ_MAZE_DEQUEUE)) {
            visits[count++] = done.cell;
        }
    }
    write_cells(maze, "visited", visits, count, output);
    pz_free(scratch, visits);
    return status;
}

static pz_status write_path(pz_allocator *scratch, const pz_maze *maze,
                            const pz_maze_search *search, pz_text *output) {
    pz_maze_cell *path = pz_maze_search_path(search, scratch);
    if (!path) {
        return PZ_NO_MEMORY;
    }
    write_cells(maze, "path", path, pz_maze_search_progress(search).path_size, output);
    pz_free(scratch, path);
    return PZ_OK;
}

static pz_status solve(size_t algorithm, pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    pz_maze *maze = NULL;
    pz_maze_search *search = NULL;
    pz_status status = pz_maze_input_read(scratch, in, &maze);
    if (status == PZ_OK) {
        status = pz_maze_search_create(scratch, maze, algorithm, &search);
    }
    if (status == PZ_OK) {
        status = write_visits(scratch, maze, search, output);
    }
    if (status == PZ_OK) {
        status = write_path(scratch, maze, search, output);
    }
    pz_maze_search_destroy(search);
    pz_maze_destroy(maze);
    return status;
}

static pz_status check(size_t algorithm, pz_allocator *scratch, pz_scanner *in, pz_span output,
                       pz_judgement *judgement) {
    pz_maze *maze = NULL;
    pz_status status = pz_maze_input_read(scratch, in, &maze);
    if (status == PZ_OK) {
        status = pz_maze_judge(scratch, maze, algorithm, output, judgement);
    }
    pz_maze_destroy(maze);
    return status;
}

static pz_status solve_depth_first(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    return solve(PZ_MAZE_DFS, scratch, in, output);
}

static pz_status check_depth_first(pz_allocator *scratch, pz_scanner *in, pz_span output,
                                   pz_judgement *judgement) {
    return check(PZ_MAZE_DFS, scratch, in, output, judgement);
}

const pz_exercise pz_maze_dfs_exercise = {
    .name = "maze-dfs",
    .title = "Depth-first search of a maze",
    .statement = depth_first_statement,
    .samples = pz_maze_samples,
    .cases = pz_maze_cases,
    .steady_cases = pz_maze_steady_cases,
    .scale_cases = pz_maze_scale_cases,
    .scale_statement = scale_statement,
    .solve = solve_depth_first,
    .check = check_depth_first,
};

static pz_status solve_breadth_first(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    return solve(PZ_MAZE_BFS, scratch, in, output);
}

static pz_status check_breadth_first(pz_allocator *scratch, pz_scanner *in, pz_span output,
                                     pz_judgement *judgement) {
    return check(PZ_MAZE_BFS, scratch, in, output, judgement);
}

const pz_exercise pz_maze_bfs_exercise = {
    .name = "maze-bfs",
    .title = "Breadth-first search of a maze",
    .statement = breadth_first_statement,
    .samples = pz_maze_samples,
    .cases = pz_maze_cases,
    .steady_cases = pz_maze_steady_cases,
    .scale_cases = pz_maze_scale_cases,
    .scale_statement = scale_statement,
    .solve = solve_breadth_first,
    .check = check_breadth_first,
};
