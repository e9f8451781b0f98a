// A stack of coordinates: last in, first out.
#pragma once

#include "Coordinate.h"

class CoordinateStack {
  public:
    CoordinateStack() = default;
    CoordinateStack(const CoordinateStack &) = delete;
    CoordinateStack &operator=(const CoordinateStack &) = delete;
    ~CoordinateStack();

    void do_push(Coordinate cell);
    bool is_empty() const;

    // Call these two only when it is not empty.
    Coordinate do_pop();
    Coordinate peek() const;

  private:
    // TODO: your members. The standard containers are not allowed in this folder.
};
