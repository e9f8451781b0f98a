#include "DepthFirstSolver.h"

#include "containers/CoordinateStack.h"

void DepthFirstSolver::solve() {
    std::vector<char> is_visited(maze.rows * maze.cols);
    CoordinateStack trail; // from the start to where the search stands
    trail.do_push(maze.start);
    while (!trail.is_empty() && trail.peek() != maze.goal) {
        Coordinate here = trail.peek();
        is_visited[maze.index_of(here)] = true;
        for (Coordinate next : maze.get_possible_moves(here)) {
            if (!is_visited[maze.index_of(next)]) {
                trail.do_push(next);
                break;
            }
        }
        if (trail.peek() == here) {
            trail.do_pop(); // a dead end
        }
    }

    std::vector<Coordinate> backwards;
    while (!trail.is_empty()) {
        backwards.push_back(trail.do_pop());
    }
    path.assign(backwards.rbegin(), backwards.rend());
}
