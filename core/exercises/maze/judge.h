/* Judges the visits and the path of a maze search, whatever order it tried neighbours in. */
#ifndef PZ_EXERCISES_MAZE_JUDGE_H
#define PZ_EXERCISES_MAZE_JUDGE_H

#include "core/exercises/exercise.h"
#include "core/maze/search/search.h"

/* `algorithm` is PZ_MAZE_DFS or PZ_MAZE_BFS. Takes O(cells + output), and leaves `judgement`
 * alone to accept. Fails with PZ_NO_MEMORY. */
pz_status pz_maze_judge(pz_allocator *scratch, const pz_maze *maze, size_t algorithm,
                        pz_span output, pz_judgement *judgement);

#endif
