/* Small random mazes for the tests of searches. */
#ifndef TESTS_RANDOM_MAZE_H
#define TESTS_RANDOM_MAZE_H

#include "core/base/rng.h"
#include "core/maze/maze.h"
#include "tests/support/testing.h"

enum { MAX_SIDE = 9, MAX_CELLS = MAX_SIDE * MAX_SIDE };

static inline void open_at_random(pz_maze *maze, uint32_t percent_open, pz_rng *rng) {
    for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(maze); cell++) {
        for (unsigned side = PZ_SOUTH; side <= PZ_EAST; side *= 2) {
            if (pz_maze_inner_sides(maze, cell) & side && pz_rng_below(rng, 100) < percent_open) {
                pz_maze_open(maze, cell, side);
            }
        }
    }
}

/* Walls fall at random, which gives loops, sealed parts and several goals. */
static inline pz_maze *random_maze(pz_rng *rng) {
    pz_maze *maze = NULL;
    uint32_t width = 1 + pz_rng_below(rng, MAX_SIDE);
    uint32_t height = 1 + pz_rng_below(rng, MAX_SIDE);
    assert_int_equal(pz_maze_create(NULL, width, height, &maze), PZ_OK);
    open_at_random(maze, 30 + pz_rng_below(rng, 71), rng);
    pz_maze_cell goals[6];
    for (size_t i = 0; i < PZ_COUNT(goals); i++) {
        goals[i] = pz_rng_below(rng, width * height);
    }
    assert_int_equal(
        pz_maze_set_goals(maze, goals, 1 + pz_rng_below(rng, 2) * pz_rng_below(rng, 6)), PZ_OK);
    pz_maze_set_start(maze, pz_rng_below(rng, width * height));
    return maze;
}

#endif
