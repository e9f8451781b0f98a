#include "CoordinateQueue.h"

CoordinateQueue::~CoordinateQueue() {
    // TODO: free all that is left.
}

void CoordinateQueue::do_enqueue(Coordinate cell) {
    // TODO: add the cell at the back.
}

bool CoordinateQueue::is_empty() const {
    return true; // TODO
}

Coordinate CoordinateQueue::do_dequeue() {
    return {0, 0}; // TODO: remove the front cell, and return it.
}

Coordinate CoordinateQueue::peek() const {
    return {0, 0}; // TODO: return the front cell.
}
