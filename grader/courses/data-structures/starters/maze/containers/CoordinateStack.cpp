#include "CoordinateStack.h"

CoordinateStack::~CoordinateStack() {
    // TODO: free all that is left.
}

void CoordinateStack::do_push(Coordinate cell) {
    // TODO: add the cell on top.
}

bool CoordinateStack::is_empty() const {
    return true; // TODO
}

Coordinate CoordinateStack::do_pop() {
    return {0, 0}; // TODO: remove the top cell, and return it.
}

Coordinate CoordinateStack::peek() const {
    return {0, 0}; // TODO: return the top cell.
}
