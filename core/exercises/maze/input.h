/* The input that the maze exercises share: how it is read, and the cases. */
#ifndef PZ_EXERCISES_MAZE_INPUT_H
#define PZ_EXERCISES_MAZE_INPUT_H

#include "core/exercises/exercise.h"
#include "core/maze/maze.h"

/* Makes a maze with one goal. Fails with PZ_INVALID after a fault, or with PZ_NO_MEMORY. `*maze`
 * starts as NULL, and is the caller's to destroy in either case. */
pz_status pz_maze_input_read(pz_allocator *memory, pz_scanner *in, pz_maze **maze);

/* Reads a line `x y`. After a fault it is still a cell of the maze. */
pz_maze_cell pz_expect_maze_cell(pz_scanner *in, const char *what, const pz_maze *maze);

extern const char *const pz_maze_samples[];
extern const pz_case pz_maze_cases[], pz_maze_scale_cases[], pz_maze_steady_cases[];
extern const pz_case pz_maze_explore_cases[];

#endif
