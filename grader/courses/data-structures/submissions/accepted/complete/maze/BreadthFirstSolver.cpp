#include "BreadthFirstSolver.h"

#include "containers/CoordinateQueue.h"

void BreadthFirstSolver::solve() {
    const Coordinate nowhere{-1, -1};
    std::vector<Coordinate> came_from(maze.rows * maze.cols, nowhere);
    CoordinateQueue frontier;
    frontier.do_enqueue(maze.start);
    came_from[maze.index_of(maze.start)] = maze.start;
    while (!frontier.is_empty() && frontier.peek() != maze.goal) {
        Coordinate here = frontier.do_dequeue();
        for (Coordinate next : maze.get_possible_moves(here)) {
            if (came_from[maze.index_of(next)] == nowhere) {
                came_from[maze.index_of(next)] = here;
                frontier.do_enqueue(next);
            }
        }
    }
    if (frontier.is_empty()) {
        return;
    }

    std::vector<Coordinate> backwards{maze.goal};
    while (backwards.back() != maze.start) {
        backwards.push_back(came_from[maze.index_of(backwards.back())]);
    }
    path.assign(backwards.rbegin(), backwards.rend());
}
