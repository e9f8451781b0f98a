// Reads points and queries, and prints what your Quadtree answers.
#include <cstdio>
#include <cstring>

#include "Quadtree.h"

static bool read(Point &point) {
    return std::scanf("%lld %lld", &point.x, &point.y) == 2;
}

static void print(Found found) {
    std::printf("%lld %lld\n", found.count, found.sum);
}

int main() {
    long long side = 0, radius = 0;
    int points = 0, queries = 0;
    if (std::scanf("%lld %d %d", &side, &points, &queries) != 3) {
        return 1;
    }
    Quadtree tree(side);
    Point point{}, high{};
    for (int number = 1; number <= points && read(point); number++) {
        tree.insert(point, number);
    }
    tree.print_leaves();

    char query[16];
    while (queries-- > 0 && std::scanf("%15s", query) == 1 && read(point)) {
        if (std::strcmp(query, "box") == 0 && read(high)) {
            print(tree.in_box(point, high));
        } else if (std::strcmp(query, "circle") == 0 && std::scanf("%lld", &radius) == 1) {
            print(tree.in_circle(point, radius));
        } else {
            std::printf("%d\n", tree.nearest(point));
        }
    }
}
