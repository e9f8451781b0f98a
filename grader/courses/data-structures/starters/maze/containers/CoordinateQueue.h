// A queue of coordinates: first in, first out.
#pragma once

#include "Coordinate.h"

class CoordinateQueue {
  public:
    CoordinateQueue() = default;
    CoordinateQueue(const CoordinateQueue &) = delete;
    CoordinateQueue &operator=(const CoordinateQueue &) = delete;
    ~CoordinateQueue();

    void do_enqueue(Coordinate cell);
    bool is_empty() const;

    // Call these two only when it is not empty.
    Coordinate do_dequeue();
    Coordinate peek() const;

  private:
    // TODO: your members. The standard containers are not allowed in this folder.
};
