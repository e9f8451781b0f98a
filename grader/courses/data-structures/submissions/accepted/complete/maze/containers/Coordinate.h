// A cell of a grid. This file is given: leave it as it is.
#pragma once

struct Coordinate {
    int row, col;
};

inline bool operator==(Coordinate a, Coordinate b) {
    return a.row == b.row && a.col == b.col;
}

inline bool operator!=(Coordinate a, Coordinate b) {
    return !(a == b);
}
