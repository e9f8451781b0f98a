/* Generators that make every perfect maze equally likely, by random walks. */
#include "core/maze/carve/carve.h"

/* A random walk. A step into the outer wall stays where it is, which delays the walk but does not
 * change its route's odds. So every step takes just two random bits, and has no branch to
 * mispredict. */
typedef struct {
    uint32_t x, y;
    uint64_t bits;
    unsigned steps_in_bits;
} walker;

enum { BITS_PER_STEP = 2, STEPS_PER_DRAW = 64 / BITS_PER_STEP };

static pz_maze_cell cell_of(const walker *walk, const pz_maze *maze) {
    return walk->y * maze->width + walk->x;
}

static void place(walker *walk, const pz_maze *maze, pz_maze_cell cell) {
    walk->x = pz_maze_x(maze, cell);
    walk->y = pz_maze_y(maze, cell);
}

/* Returns the side that it tried. */
static inline unsigned take_step(walker *walk, const pz_maze *maze, pz_rng *rng) {
    /* In the order N, S, E, W. Going back from 0 wraps round, to far beyond the maze. */
    static const uint32_t across[] = {0, 0, 1, UINT32_MAX};
    static const uint32_t down[] = {UINT32_MAX, 1, 0, 0};
    if (walk->steps_in_bits == 0) {
        walk->bits = pz_rng_next(rng);
        walk->steps_in_bits = STEPS_PER_DRAW;
    }
    unsigned heading = (unsigned)(walk->bits % PZ_COUNT(across));
    walk->bits >>= BITS_PER_STEP;
    walk->steps_in_bits--;
    uint32_t x = walk->x + across[heading];
    uint32_t y = walk->y + down[heading];
    walk->x = x < maze->width ? x : walk->x;
    walk->y = y < maze->height ? y : walk->y;
    return 1U << heading;
}

/* Wanders until it has been everywhere, and opens the wall by which it first enters each cell.
 * Expects O(cells log² cells + longer side²) steps. */
pz_status pz_carve_aldous_broder(pz_maze *maze, pz_rng *rng) {
    uint32_t cells = pz_maze_cell_count(maze);
    pz_maze_cell root = pz_rng_below(rng, cells);
    walker walk = {0};
    place(&walk, maze, root);
    for (size_t left = cells - 1, round = 0; left > 0; round++) {
        if (!pz_may_continue(maze->memory, round)) {
            return PZ_NO_MEMORY;
        }
        unsigned side = take_step(&walk, maze, rng);
        pz_maze_cell cell = cell_of(&walk, maze);
        if (!is_carved(maze, cell) && cell != root) {
            pz_maze_open(maze, cell, opposite_side(side));
            left--;
        }
    }
    return PZ_OK;
}

/* Walks from each cell until it meets the tree, and adds that walk less its loops. Keeping only
 * the last exit from each cell erases them. Expects O(cells log cells + longer side²) steps. */
pz_status pz_carve_wilson(pz_maze *maze, pz_rng *rng) {
    enum { IN_TREE = PZ_ALL_SIDES }; /* no single side */
    uint32_t cells = pz_maze_cell_count(maze);
    uint8_t *last_exit = pz_allocate(maze->memory, cells, sizeof *last_exit);
    if (!last_exit) {
        return PZ_NO_MEMORY;
    }
    /* Any root gives the same odds, and the centre is the soonest found. */
    last_exit[maze->height / 2 * maze->width + maze->width / 2] = IN_TREE;
    walker walk = {0};
    size_t round = 0;
    for (pz_maze_cell first = 0; first < cells; first++) {
        place(&walk, maze, first);
        for (pz_maze_cell cell = first; last_exit[cell] != IN_TREE; cell = cell_of(&walk, maze)) {
            if (!pz_may_continue(maze->memory, round++)) {
                pz_free(maze->memory, last_exit);
                return PZ_NO_MEMORY;
            }
            last_exit[cell] = (uint8_t)take_step(&walk, maze, rng);
        }
        for (pz_maze_cell cell = first; last_exit[cell] != IN_TREE;) {
            unsigned side = last_exit[cell];
            last_exit[cell] = IN_TREE;
            pz_maze_open(maze, cell, side);
            cell += maze->stride[side];
        }
    }
    pz_free(maze->memory, last_exit);
    return PZ_OK;
}
