/* The lines of numbers above a grid: its size, like `10` or `10 20`, and then perhaps its start and
 * its goal. Private to core/maze/files/. */
#ifndef PZ_MAZE_PREAMBLE_H
#define PZ_MAZE_PREAMBLE_H

#include "core/maze/files/files.h"

typedef struct {
    int64_t first, second;
    size_t line; /* 0 if there is none */
} pz_maze_number_pair;

typedef struct {
    size_t last_line; /* 0 if there is no preamble */
    pz_maze_number_pair start, goal;
} pz_maze_preamble;

/* `row_width` is the characters in a usual row, which tells a lone number from a row of digits. */
pz_maze_preamble pz_maze_find_preamble(pz_span text, size_t row_width);

/* Files differ in whether a pair is x and y or a row and a column, and in whether it counts from 0
 * or 1. So the pairs are never used, and this fails with PZ_INVALID unless some reading of them
 * gives the ends that the maze has. */
pz_status pz_maze_check_preamble(const pz_maze_preamble *preamble, const pz_maze *maze,
                                 pz_error *error);

#endif
