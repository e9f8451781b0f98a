#include "CoordinateQueue.h"

CoordinateQueue::~CoordinateQueue() {
    while (!is_empty()) {
        do_dequeue();
    }
}

void CoordinateQueue::do_enqueue(Coordinate cell) {
    Node *added = new Node{cell, nullptr};
    if (is_empty()) {
        front = added;
    } else {
        back->next = added;
    }
    back = added;
}

bool CoordinateQueue::is_empty() const {
    return front == nullptr;
}

Coordinate CoordinateQueue::do_dequeue() {
    Node removed = *front;
    delete front;
    front = removed.next;
    return removed.cell;
}

Coordinate CoordinateQueue::peek() const {
    return front->cell;
}
