#include "CoordinateStack.h"

CoordinateStack::~CoordinateStack() {
    while (!is_empty()) {
        do_pop();
    }
}

void CoordinateStack::do_push(Coordinate cell) {
    Node *added = new Node{cell, top};
    top = added;
}

bool CoordinateStack::is_empty() const {
    return top == nullptr;
}

Coordinate CoordinateStack::do_pop() {
    Node removed = *top;
    delete top;
    top = removed.next;
    return removed.cell;
}

Coordinate CoordinateStack::peek() const {
    return top->cell;
}
