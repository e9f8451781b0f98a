/* Moving a search backwards as well as forwards.
 *
 * These functions note in a journal what the latest operations overwrote. It reaches back one
 * operation for every eight cells of the maze, but at least 256 and at most 100,000, and takes 48
 * bytes for each as they are done. A search goes further back by starting again. */
#ifndef PZ_MAZE_JOURNAL_H
#define PZ_MAZE_JOURNAL_H

#include "core/maze/search/search.h"

/* As `pz_maze_search_run`, but keeps the journal. */
pz_status pz_maze_search_advance(pz_maze_search *search, uint64_t count, pz_maze_operation *record);

/* Brings the search to where it is after `steps` operations, or to its end if that comes first.
 * PZ_MAZE_TO_THE_END keeps no journal. Fails with PZ_NO_MEMORY between two operations, but not on
 * the way back to where either function once left the search. */
pz_status pz_maze_search_seek(pz_maze_search *search, uint64_t steps);

/* Whether `seek` goes back to `steps` by the journal, at the cost of the operations in between. */
bool pz_maze_search_remembers(const pz_maze_search *search, uint64_t steps);

#endif
