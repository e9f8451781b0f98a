#include "DepthFirstSolver.h"

#include "containers/CoordinateStack.h"

void DepthFirstSolver::solve() {
    // TODO: search with a CoordinateStack and maze.get_possible_moves, and fill in the path.
}
