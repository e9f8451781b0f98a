#include "BreadthFirstSolver.h"

#include "containers/CoordinateQueue.h"

void BreadthFirstSolver::solve() {
    // TODO: search with a CoordinateQueue and maze.get_possible_moves, and fill in the path.
}
