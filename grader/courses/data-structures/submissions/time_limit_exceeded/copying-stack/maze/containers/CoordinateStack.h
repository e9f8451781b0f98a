// Too slow: each push copies the whole stack.
#pragma once

#include "Coordinate.h"

class CoordinateStack {
  public:
    ~CoordinateStack() {
        delete[] cells;
    }

    void do_push(Coordinate cell) {
        Coordinate *larger = new Coordinate[size + 1];
        for (int i = 0; i < size; i++) {
            larger[i] = cells[i];
        }
        larger[size++] = cell;
        delete[] cells;
        cells = larger;
    }

    Coordinate do_pop() {
        return cells[--size];
    }

    Coordinate peek() const {
        return cells[size - 1];
    }

    bool is_empty() const {
        return size == 0;
    }

  private:
    Coordinate *cells = nullptr;
    int size = 0;
};
