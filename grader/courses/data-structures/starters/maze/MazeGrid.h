// A maze to search. This file is given, and the grader uses its own copy.
#pragma once

#include <cstring>
#include <vector>

#include "containers/Coordinate.h"

class MazeGrid {
  public:
    const int rows, cols;
    const Coordinate start, goal;

    // Every wall stands at first.
    MazeGrid(int rows, int cols, Coordinate start, Coordinate goal)
        : rows(rows), cols(cols), start(start), goal(goal), cells(rows * cols) {
    }

    // Opens the sides of one cell that a word like "NSW" names.
    void open(Coordinate cell, const char *sides) {
        for (int side = 0; side < 4; side++) {
            cells[index_of(cell)].is_open[side] = std::strchr(sides, "NSEW"[side]) != nullptr;
        }
    }

    // A number for each cell, from 0 to rows * cols - 1.
    int index_of(Coordinate cell) const {
        return cell.row * cols + cell.col;
    }

    // The cells one step away. The first call for a cell is your visit to it.
    std::vector<Coordinate> get_possible_moves(Coordinate from) {
        static const Coordinate steps[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
        Cell &cell = cells.at(index_of(from));
        if (!cell.is_visited) {
            cell.is_visited = true;
            visits.push_back(from);
        }
        std::vector<Coordinate> moves;
        for (int side = 0; side < 4; side++) {
            if (cell.is_open[side]) {
                moves.push_back({from.row + steps[side].row, from.col + steps[side].col});
            }
        }
        return moves;
    }

    const std::vector<Coordinate> &get_visits() const {
        return visits;
    }

  private:
    struct Cell {
        bool is_open[4], is_visited;
    };

    std::vector<Cell> cells;
    std::vector<Coordinate> visits;
};
