#include "Quadtree.h"

#include <cstdio>

Quadtree::Quadtree(long long side) {
    // TODO: make the root.
}

void Quadtree::insert(Point point, int number) {
    // TODO: go down to the point's leaf, and split it if it holds another position.
}

void Quadtree::print_leaves() const {
    // TODO: print a line "leaf depth x y s count" for each leaf.
}

// A query that looks at every point is too slow: skip the squares that cannot matter.

Found Quadtree::in_box(Point low, Point high) const {
    return {}; // TODO
}

Found Quadtree::in_circle(Point centre, long long radius) const {
    return {}; // TODO
}

int Quadtree::nearest(Point target) const {
    return 0; // TODO
}
