/* The nearest points on a sphere. As on the plane the search is depth-first, but the side of a
 * split line does not tell which child is nearer, so it measures the distance to each. */
#include "core/quadtree/nearest_heap.h"

/* 360 degrees reach the least width in 1,083 halvings. Rounding a centre can add a few. */
enum { MAX_EARTH_DEPTH = 1100 };

/* Metres. Within this, rough distances prune about as well as exact ones, and cost far less. */
#define NEARBY 100e3

/* A branch on the way from the root to the present node. */
typedef struct {
    pz_box cell;
    double distances[QUADRANTS]; /* to its children; INFINITY once tried, and for an empty one */
    const node *parent;
} frame;

/* A bucket or a crowd. */
static void search_points(nearest_search *search, const pz_earth_origin *origin, const node *end) {
    if (is_crowd(end)) {
        pz_point shared = split_of(search->tree, end);
        offer_crowd(search, end, order_of(pz_earth_distance(origin, shared)));
        return;
    }
    prefetch_bucket(search->tree, end);
    for (uint32_t i = 0; i < end->count; i++) {
        entry candidate = entry_in(search->tree, end, i);
        if (pz_earth_rough_square(origin, candidate.position) <= search->reach) {
            offer(search, candidate.slot, order_of(pz_earth_distance(origin, candidate.position)));
        }
    }
    search->steps += end->count;
}

static frame enter(const pz_quadtree *tree, const pz_earth_origin *origin, const node *parent,
                   pz_box cell, double distance) {
    frame entered = {cell, .parent = parent};
    pz_point centre = split_of(tree, parent);
    for (unsigned quadrant = 0; quadrant < QUADRANTS; quadrant++) {
        pz_box part = quadrant_box(cell, centre, quadrant);
        double least = distance < NEARBY ? pz_earth_rough_box_distance(origin, part)
                                         : pz_earth_box_distance(origin, part);
        bool exists = children_of(tree, parent)[quadrant].count > 0;
        entered.distances[quadrant] = exists ? least : INFINITY;
    }
    return entered;
}

static unsigned nearest_untried(const frame *parent) {
    unsigned nearest = 0;
    for (unsigned quadrant = 1; quadrant < QUADRANTS; quadrant++) {
        nearest = parent->distances[quadrant] < parent->distances[nearest] ? quadrant : nearest;
    }
    return nearest;
}

void pz_search_on_earth(nearest_search *search, size_t most_steps) {
    const pz_quadtree *tree = search->tree;
    const pz_earth_origin origin = pz_earth_origin_at(search->centre);
    if (!splits_cell(&tree->root)) {
        search_points(search, &origin, &tree->root);
        return;
    }
    frame stack[MAX_EARTH_DEPTH];
    stack[0] = enter(tree, &origin, &tree->root, tree->bounds,
                     pz_earth_rough_box_distance(&origin, tree->bounds));
    for (size_t depth = 1; depth > 0 && search->steps <= most_steps; search->steps++) {
        frame *top = &stack[depth - 1];
        unsigned quadrant = nearest_untried(top);
        double distance = top->distances[quadrant];
        if (isinf(distance) || distance > distance_of(search->worst)) {
            depth--;
            continue;
        }
        top->distances[quadrant] = INFINITY;
        const node *child = children_of(tree, top->parent) + quadrant;
        if (splits_cell(child)) {
            pz_box cell = quadrant_box(top->cell, split_of(tree, top->parent), quadrant);
            stack[depth++] = enter(tree, &origin, child, cell, distance);
        } else {
            search_points(search, &origin, child);
        }
    }
}
