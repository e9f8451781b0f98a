// Searches a maze depth first.
#pragma once

#include <vector>

#include "MazeGrid.h"

class DepthFirstSolver {
  public:
    explicit DepthFirstSolver(MazeGrid &maze) : maze(maze) {
    }

    // Searches from maze.start, and stops at maze.goal.
    void solve();

    // From the start to the goal, both included. It is empty if the goal is out of reach.
    std::vector<Coordinate> get_path() const {
        return path;
    }

  private:
    MazeGrid &maze;
    std::vector<Coordinate> path;
};
