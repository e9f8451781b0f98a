/* Making mazes by chance. The same draws give the same maze in every release. */
#ifndef PZ_MAZE_GENERATE_H
#define PZ_MAZE_GENERATE_H

#include "core/base/rng.h"
#include "core/maze/maze.h"

/* The generators. They keep their numbers, so new ones go last. Each takes about O(cells), but for
 * the two that make every maze equally likely: their random walks are slower, most of all in a
 * long thin maze. */
enum {
    PZ_MAZE_BACKTRACKER,   /* long winding corridors */
    PZ_MAZE_KRUSKAL,       /* many short dead ends */
    PZ_MAZE_PRIM,          /* short branches that radiate from one cell */
    PZ_MAZE_WILSON,        /* every maze equally likely */
    PZ_MAZE_ALDOUS_BRODER, /* likewise, and the slowest */
    PZ_MAZE_ELLER,         /* a row at a time */
    PZ_MAZE_HUNT_AND_KILL, /* long corridors too, but needs no memory */
    PZ_MAZE_GROWING_TREE,  /* between the backtracker and Prim's */
    PZ_MAZE_SIDEWINDER,    /* the top row is a corridor */
    PZ_MAZE_BINARY_TREE,   /* so is the left column */
    PZ_MAZE_DIVISION,      /* long straight walls */
};

/* Such as "hunt-and-kill". Returns NULL past the last generator. */
const char *pz_maze_generator_name(size_t generator);

/* Replaces the walls, so that exactly one path joins any two cells. Borrows up to 12 bytes a cell.
 * Fails with PZ_INVALID for an unknown generator, or with PZ_NO_MEMORY, leaving the maze
 * unfinished. */
pz_status pz_maze_generate(pz_maze *maze, size_t generator, pz_rng *rng);

/* About what that costs, in visits to a cell. The generator must exist. */
size_t pz_maze_generator_work(size_t generator, uint32_t width, uint32_t height);

/* Opens a wall of random dead ends until `share` of them, to the nearest whole number, are gone, or
 * one more if the last wall parted two. The ends of a maze one cell wide stay. O(cells). Fails with
 * PZ_INVALID for a share outside 0 to 1, or PZ_NO_MEMORY, leaving the maze as it was. */
pz_status pz_maze_add_loops(pz_maze *maze, double share, pz_rng *rng);

#endif
