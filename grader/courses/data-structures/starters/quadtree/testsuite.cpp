// Your own tests: `make test` runs them. The grader leaves this file out.
#include <cassert>
#include <cstdio>

#include "Quadtree.h"

int main() {
    Quadtree tree(8);
    tree.insert({1, 1}, 1);
    tree.insert({4, 4}, 2);
    assert(tree.in_box({0, 0}, {4, 4}).count == 2);
    assert(tree.in_circle({0, 0}, 2).sum == 1);
    assert(tree.nearest({7, 7}) == 2);
    std::puts("All tests passed.");
}
