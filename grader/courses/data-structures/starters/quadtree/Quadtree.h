// A quadtree of numbered points in a square.
#pragma once

struct Point {
    long long x, y;
};

// How many points a query found, and the sum of their numbers.
struct Found {
    long long count = 0, sum = 0;
};

class Quadtree {
  public:
    explicit Quadtree(long long side);

    // Numbers rise from one call to the next.
    void insert(Point point, int number);
    void print_leaves() const;

    Found in_box(Point low, Point high) const;
    Found in_circle(Point centre, long long radius) const;
    int nearest(Point target) const;

  private:
    // TODO: your nodes.
};
