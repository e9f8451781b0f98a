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
    uint32_t children;
} frame;

static void search_leaf(nearest_search *search, const pz_earth_origin *origin, node leaf) {
    prefetch_sites(search->tree, leaf);
    for (uint32_t i = 0; i < leaf.size; i++) {
        const site *candidate = &search->tree->sites.items[leaf.first + i];
        if (pz_earth_rough_square(origin, candidate->position) <= search->reach) {
            offer_site(search, candidate, order_of(pz_earth_distance(origin, candidate->position)));
        }
    }
    search->steps += leaf.size;
}

static frame enter(const pz_quadtree *tree, const pz_earth_origin *origin, node branch, pz_box cell,
                   double distance) {
    frame entered = {cell, .children = branch.first};
    pz_point centre = pz_box_centre(cell);
    for (unsigned quadrant = 0; quadrant < QUADRANTS; quadrant++) {
        pz_box part = quadrant_box(cell, centre, quadrant);
        double least = distance < NEARBY ? pz_earth_rough_box_distance(origin, part)
                                         : pz_earth_box_distance(origin, part);
        bool exists = tree->nodes.items[branch.first + quadrant].count > 0;
        entered.distances[quadrant] = exists ? least : INFINITY;
    }
    return entered;
}

static unsigned nearest_untried(const frame *branch) {
    unsigned nearest = 0;
    for (unsigned quadrant = 1; quadrant < QUADRANTS; quadrant++) {
        nearest = branch->distances[quadrant] < branch->distances[nearest] ? quadrant : nearest;
    }
    return nearest;
}

void pz_search_on_earth(nearest_search *search, size_t most_steps) {
    const pz_quadtree *tree = search->tree;
    const pz_earth_origin origin = pz_earth_origin_at(search->centre);
    if (!tree->root.is_branch) {
        search_leaf(search, &origin, tree->root);
        return;
    }
    frame stack[MAX_EARTH_DEPTH];
    stack[0] = enter(tree, &origin, tree->root, tree->bounds,
                     pz_earth_rough_box_distance(&origin, tree->bounds));
    for (size_t depth = 1; depth > 0 && search->steps <= most_steps; search->steps++) {
        frame *branch = &stack[depth - 1];
        unsigned quadrant = nearest_untried(branch);
        double distance = branch->distances[quadrant];
        if (isinf(distance) || distance > distance_of(search->worst)) {
            depth--;
            continue;
        }
        branch->distances[quadrant] = INFINITY;
        node child = tree->nodes.items[branch->children + quadrant];
        if (child.is_branch) {
            pz_box cell = quadrant_box(branch->cell, pz_box_centre(branch->cell), quadrant);
            stack[depth++] = enter(tree, &origin, child, cell, distance);
        } else {
            search_leaf(search, &origin, child);
        }
    }
}
