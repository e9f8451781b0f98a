// A quadtree of numbered points in a square.
#pragma once

#include <memory>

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
    struct Node {
        Point corner;
        long long side;
        Found total{};    // of all points in the square
        Point position{}; // of a leaf's points
        int first_number = 0;
        bool is_leaf = true;
        std::unique_ptr<Node> children[4]{};

        Node &child_at(Point point);
        Point low() const;
        Point high() const;
        long long least_distance(Point target) const;
        long long greatest_distance(Point target) const;
        void print_leaves(int depth) const;
        void add_box(Point from, Point to, Found &found) const;
        void add_circle(Point centre, long long limit, Found &found) const;
        void find_nearest(Point target, const Node *&best) const;
    };

    Node root;
};
