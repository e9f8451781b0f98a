/* Many operations of a breadth-first search at once. Private to this folder. */
#ifndef PZ_MAZE_BFS_BATCH_H
#define PZ_MAZE_BFS_BATCH_H

#include "core/maze/search/algorithm.h"

enum { SIDE_COUNT = 4 };

/* For each set of sides, the visits to the cells beyond them in the order N, S, E, W. They are
 * those of cell 0, so any cell gets its own by an addition. */
typedef struct {
    uint32_t visits[PZ_ALL_SIDES + 1][SIDE_COUNT];
    uint8_t counts[PZ_ALL_SIDES + 1];
} pz_maze_exit_table;

pz_maze_exit_table pz_maze_exit_table_of(const pz_maze *maze);

/* Does up to `most` operations, and leaves the search just as that many single ones would. It
 * allocates nothing. Returns false if the next operation must be done singly. */
bool pz_maze_run_batch(pz_maze_search *search, const pz_maze_exit_table *table, size_t most);

#endif
