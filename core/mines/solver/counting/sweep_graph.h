/* The graph of a part's sweep. A path through it is a solution, with one edge for each group's
 * number of mines. Paths that leave each open equation needing the same number of mines meet in one
 * state, so the graph stays small while its paths multiply. */
#ifndef PZ_MINES_SWEEP_GRAPH_H
#define PZ_MINES_SWEEP_GRAPH_H

#include "core/mines/solver/counting/stages.h"

/* Appends the states and edges; the last state is the end of every solution. False if that takes
 * more than `limit` steps, if memory ran out, or if there is no solution, which it records. */
bool pz_sweep_graph_build(pz_counter *counter, const pz_part *part, size_t limit);

#endif
