// Runs the student's solver for the exercise `maze-dfs` or `maze-bfs`, whichever is its argument.
#include <cstdio>
#include <cstring>
#include <vector>

#include "BreadthFirstSolver.h"
#include "DepthFirstSolver.h"
#include "MazeGrid.h"

static void print(const char *title, const std::vector<Coordinate> &cells) {
    std::printf("%s %zu\n", title, cells.size());
    for (Coordinate cell : cells) {
        std::printf("%d %d\n", cell.col, cell.row);
    }
}

template <typename Solver> static void search(MazeGrid &maze) {
    Solver solver(maze);
    solver.solve();
    std::vector<Coordinate> path = solver.get_path();
    if (!path.empty()) {
        maze.get_possible_moves(maze.goal); // A solver need not ask for the goal's moves.
    }
    print("visited", maze.get_visits());
    print("path", path);
}

int main(int argc, char **argv) {
    int rows = 0, cols = 0;
    Coordinate start{}, goal{};
    if (argc != 2 || std::scanf("%d %d %d %d %d %d", &cols, &rows, &start.col, &start.row,
                                &goal.col, &goal.row) != 6) {
        return 1;
    }
    MazeGrid maze(rows, cols, start, goal);
    char sides[5];
    for (int index = 0; index < rows * cols && std::scanf("%4s", sides) == 1; index++) {
        maze.open({index / cols, index % cols}, sides);
    }
    if (std::strcmp(argv[1], "maze-dfs") == 0) {
        search<DepthFirstSolver>(maze);
    } else {
        search<BreadthFirstSolver>(maze);
    }
}
