// Every distance here is squared, so that it is a whole number.
#include "Quadtree.h"

#include <algorithm>
#include <cstdio>

static void add(Found &found, Found more) {
    found.count += more.count;
    found.sum += more.sum;
}

Quadtree::Quadtree(long long side) : root{{0, 0}, side} {
}

void Quadtree::insert(Point point, int number) {
    Node *node = &root;
    while (node->total.count > 0) {
        if (node->is_leaf) {
            if (node->position.x == point.x && node->position.y == point.y) {
                add(node->total, {1, number});
                return;
            }
            Node &moved = node->child_at(node->position);
            moved.total = node->total;
            moved.position = node->position;
            moved.first_number = node->first_number;
            node->is_leaf = false;
        }
        add(node->total, {1, number});
        node = &node->child_at(point);
    }
    node->total = {1, number};
    node->position = point;
    node->first_number = number;
}

void Quadtree::print_leaves() const {
    root.print_leaves(0);
}

Found Quadtree::in_box(Point low, Point high) const {
    Found found;
    root.add_box(low, high, found);
    return found;
}

Found Quadtree::in_circle(Point centre, long long radius) const {
    Found found;
    root.add_circle(centre, radius * radius, found);
    return found;
}

int Quadtree::nearest(Point target) const {
    const Node *best = nullptr;
    root.find_nearest(target, best);
    return best->first_number;
}

// Makes the child if there is none yet.
Quadtree::Node &Quadtree::Node::child_at(Point point) {
    long long half = side / 2;
    int right = point.x >= corner.x + half, below = point.y >= corner.y + half;
    std::unique_ptr<Node> &child = children[2 * below + right];
    if (!child) {
        child.reset(new Node{{corner.x + right * half, corner.y + below * half}, half});
    }
    return *child;
}

// The node's points lie from low() to high(). For a leaf that is one position, so a query finds
// all of a leaf or none of it.
Point Quadtree::Node::low() const {
    return is_leaf ? position : corner;
}

Point Quadtree::Node::high() const {
    return is_leaf ? position : Point{corner.x + side - 1, corner.y + side - 1};
}

long long Quadtree::Node::least_distance(Point target) const {
    long long across = target.x - std::clamp(target.x, low().x, high().x);
    long long down = target.y - std::clamp(target.y, low().y, high().y);
    return across * across + down * down;
}

long long Quadtree::Node::greatest_distance(Point target) const {
    long long across = std::max(target.x - low().x, high().x - target.x);
    long long down = std::max(target.y - low().y, high().y - target.y);
    return across * across + down * down;
}

void Quadtree::Node::print_leaves(int depth) const {
    if (is_leaf) {
        std::printf("leaf %d %lld %lld %lld %lld\n", depth, corner.x, corner.y, side, total.count);
    }
    for (const auto &child : children) {
        if (child) {
            child->print_leaves(depth + 1);
        }
    }
}

void Quadtree::Node::add_box(Point from, Point to, Found &found) const {
    if (high().x < from.x || to.x < low().x || high().y < from.y || to.y < low().y) {
        return;
    }
    if (from.x <= low().x && high().x <= to.x && from.y <= low().y && high().y <= to.y) {
        add(found, total);
        return;
    }
    for (const auto &child : children) {
        if (child) {
            child->add_box(from, to, found);
        }
    }
}

void Quadtree::Node::add_circle(Point centre, long long limit, Found &found) const {
    if (least_distance(centre) > limit) {
        return;
    }
    if (greatest_distance(centre) <= limit) {
        add(found, total);
        return;
    }
    for (const auto &child : children) {
        if (child) {
            child->add_circle(centre, limit, found);
        }
    }
}

void Quadtree::Node::find_nearest(Point target, const Node *&best) const {
    long long distance = least_distance(target);
    if (best && distance > best->least_distance(target)) {
        return;
    }
    if (is_leaf) {
        if (!best || distance < best->least_distance(target) || first_number < best->first_number) {
            best = this;
        }
        return;
    }
    // The target's own quarter goes first: a near point found early rules out more squares.
    int own = 2 * (target.y >= corner.y + side / 2) + (target.x >= corner.x + side / 2);
    for (int turn = 0; turn < 4; turn++) {
        if (const auto &child = children[own ^ turn]) {
            child->find_nearest(target, best);
        }
    }
}
