/* A search from a maze's start to a goal, which can stop and be looked at after any operation.
 * Neighbours are tried N, S, E, W, so an algorithm and a number of steps fix its whole state. */
#ifndef PZ_MAZE_SEARCH_H
#define PZ_MAZE_SEARCH_H

#include "core/maze/maze.h"

/* The algorithms. They keep their numbers, so new ones go last. */
enum {
    PZ_MAZE_DFS,           /* depth first */
    PZ_MAZE_BFS,           /* breadth first, which finds a shortest path */
    PZ_MAZE_ASTAR,         /* so does A*, led by the Manhattan distance to the nearest goal */
    PZ_MAZE_GREEDY,        /* led by that distance alone */
    PZ_MAZE_WALL_FOLLOWER, /* starts facing north, with its left hand on the wall */
};

typedef enum {
    PZ_MAZE_RUNNING,
    PZ_MAZE_SOLVED,
    PZ_MAZE_UNSOLVABLE,
    PZ_MAZE_GAVE_UP, /* the wall follower came full circle, though there may be a way */
} pz_maze_search_status;

typedef enum { PZ_MAZE_PUSH, PZ_MAZE_POP, PZ_MAZE_ENQUEUE, PZ_MAZE_DEQUEUE } pz_maze_verb;

typedef struct {
    pz_maze_verb verb;
    pz_maze_cell cell;
} pz_maze_operation;

typedef struct {
    size_t algorithm;
    pz_maze_search_status status;
    uint64_t steps; /* operations so far */
    size_t visited; /* cells that were ever pushed or enqueued */
    /* The path leads from the start to the cell last pushed, returned to or enqueued; to the goal
     * once solved. It has no cells before the first step or after a failure. */
    size_t path_size;
    size_t frontier_size;
} pz_maze_progress;

typedef struct pz_maze_search pz_maze_search;

/* Such as "wall-follower". Returns NULL past the last algorithm. */
const char *pz_maze_algorithm_name(size_t algorithm);

/* Such as "gave_up" and "enqueue". */
const char *pz_maze_search_status_name(pz_maze_search_status status);
const char *pz_maze_verb_name(pz_maze_verb verb);

/* Makes a search that has taken no step, in O(cells) and with a byte for each: two for the wall
 * follower, seven for A* and greedy. The maze must outlive it and not change. Fails with PZ_INVALID
 * for an unknown algorithm, or PZ_NO_MEMORY. */
pz_status pz_maze_search_create(pz_allocator *memory, const pz_maze *maze, size_t algorithm,
                                pz_maze_search **search);

/* `search` may be NULL. */
void pz_maze_search_destroy(pz_maze_search *search);

/* As a count of operations: more than any search takes. */
#define PZ_MAZE_TO_THE_END UINT64_MAX

/* Runs `count` operations, each in amortised O(1), or O(log frontier) for A* and greedy; fewer if
 * the search ends first, as its `steps` then show. They are written to `record`, which has room
 * for `count` or is NULL. Fails with PZ_NO_MEMORY between two operations, and can then go on. */
pz_status pz_maze_search_run(pz_maze_search *search, uint64_t count, pz_maze_operation *record);

/* O(1), as are the next two. */
pz_maze_progress pz_maze_search_progress(const pz_maze_search *search);

bool pz_maze_search_has_visited(const pz_maze_search *search, pz_maze_cell cell);

/* The last cell of the path, or of the last path there was; the start before the first step. */
pz_maze_cell pz_maze_search_path_end(const pz_maze_search *search);

/* Returns the `path_size` cells of the path in O(path), as a new array for `pz_free` with the same
 * `memory`. Returns NULL only if that is short. */
pz_maze_cell *pz_maze_search_path(const pz_maze_search *search, pz_allocator *memory);

/* Likewise the `frontier_size` cells of the stack from its bottom, or of the queue in the order
 * that they would leave it. O(frontier), times its logarithm for A* and greedy. */
pz_maze_cell *pz_maze_search_frontier(const pz_maze_search *search, pz_allocator *memory);

#endif
