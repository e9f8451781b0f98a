/* A depth-first search that tries the nearer children first, keeps the best points in a heap, and
 * skips each cell that lies beyond the worst of them. */
#include "core/quadtree/nearest.h"

#include "core/quadtree/nearest_heap.h"

/* Scaling by a power of two is exact, and this one brings any other distance between
 * TINY_SQUARE and HUGE_SQUARE once it is squared. */
enum { RESCALE_EXPONENT = 600 };
#define RESCALE 0x1p600

double pz_quadtree_distance(pz_quadtree_neighbour neighbour) {
    return distance_of(neighbour);
}

static inline double square_between(pz_point a, pz_point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static pz_point scaled(pz_point point, double factor) {
    return (pz_point){point.x * factor, point.y * factor};
}

static uint64_t rescaled_order(pz_point a, pz_point b, double square) {
    if (square < TINY_SQUARE) {
        pz_point gap = scaled((pz_point){a.x - b.x, a.y - b.y}, RESCALE);
        return order_of(sqrt(square_between(gap, (pz_point){0, 0})) / RESCALE);
    }
    /* Scaling back in the bits lets the exponent run past that of the largest double. */
    double shrunk = sqrt(square_between(scaled(a, 1 / RESCALE), scaled(b, 1 / RESCALE)));
    return order_of(shrunk) + ((uint64_t)RESCALE_EXPONENT << EXPONENT_SHIFT);
}

static inline uint64_t order_between(pz_point a, pz_point b, double square) {
    bool is_ordinary = square >= TINY_SQUARE && square <= HUGE_SQUARE;
    return is_ordinary ? order_of(sqrt(square)) : rescaled_order(a, b, square);
}

static void search_leaf(nearest_search *search, node leaf) {
    const pz_point centre = search->centre;
    for (uint32_t i = 0; i < leaf.size; i++) {
        const site *candidate = &search->tree->sites.items[leaf.first + i];
        double square = square_between(candidate->position, centre);
        if (square <= search->reach) {
            offer_site(search, candidate, order_between(candidate->position, centre, square));
        }
    }
    search->steps += leaf.size;
}

static inline bool is_in_reach(const nearest_search *search, pz_box cell) {
    pz_point closest = {pz_clamp(search->centre.x, cell.min.x, cell.max.x),
                        pz_clamp(search->centre.y, cell.min.y, cell.max.y)};
    double square = square_between(closest, search->centre);
    if (square > search->reach) {
        return false;
    }
    bool squares_are_exact = search->reach > TINY_SQUARE && square <= HUGE_SQUARE;
    return squares_are_exact ||
           order_between(closest, search->centre, square) <= search->worst.order;
}

/* A branch on the way from the root to the present node. */
typedef struct {
    pz_box cell;
    uint32_t children;
    uint8_t nearest;   /* the quadrant on the centre's side of both split lines */
    uint8_t near_line; /* GREATER_X or GREATER_Y: crossing it leads to the second nearest */
    uint8_t tried;
} frame;

static inline frame enter(const nearest_search *search, node branch, pz_box cell) {
    pz_point middle = pz_box_centre(cell);
    bool x_is_nearer = fabs(search->centre.x - middle.x) < fabs(search->centre.y - middle.y);
    return (frame){cell, branch.first, (uint8_t)quadrant_of(search->centre, middle),
                   x_is_nearer ? GREATER_X : GREATER_Y};
}

static inline unsigned next_quadrant(frame *branch) {
    const unsigned both = GREATER_X | GREATER_Y;
    const unsigned crossings[QUADRANTS] = {0, branch->near_line, both ^ branch->near_line, both};
    return branch->nearest ^ crossings[branch->tried++];
}

static void search_branches(nearest_search *search, size_t most_steps) {
    const pz_quadtree *tree = search->tree;
    frame stack[MAX_DEPTH];
    stack[0] = enter(search, tree->root, tree->bounds);
    for (size_t depth = 1; depth > 0 && search->steps <= most_steps; search->steps++) {
        frame *branch = &stack[depth - 1];
        unsigned quadrant = next_quadrant(branch);
        node child = tree->nodes.items[branch->children + quadrant];
        pz_box cell = quadrant_box(branch->cell, pz_box_centre(branch->cell), quadrant);
        bool is_near = is_in_reach(search, cell);
        /* A child out of reach rules out the later ones, unless it is the second: from outside the
         * cell, the third can be nearer. */
        bool is_last = branch->tried == QUADRANTS || (!is_near && branch->tried != 2);
        depth -= is_last;
        if (is_near && child.is_branch) {
            stack[depth++] = enter(search, child, cell);
        } else if (is_near) {
            prefetch_sites(tree, child);
            search_leaf(search, child);
        }
    }
}

static nearest_search run(const pz_quadtree *tree, pz_quadtree_nearest_query query,
                          size_t most_steps, pz_quadtree_neighbour *found) {
    nearest_search search = {
        .tree = tree, .centre = query.centre, .heap = found, .wanted = query.wanted};
    uint64_t limit =
        isinf(query.max_distance) ? UINT64_MAX - 1 : order_of(fabs(query.max_distance));
    set_worst(&search, (pz_quadtree_neighbour){limit, NOWHERE});
    if (query.wanted == 0) {
        return search;
    }
    if (tree->metric == PZ_METRIC_EARTH) {
        pz_search_on_earth(&search, most_steps);
    } else if (tree->root.is_branch) {
        search_branches(&search, most_steps);
    } else {
        search_leaf(&search, tree->root);
    }
    return search;
}

size_t pz_quadtree_nearest(const pz_quadtree *tree, pz_quadtree_nearest_query query,
                           pz_quadtree_neighbour *found) {
    size_t count = run(tree, query, SIZE_MAX, found).count;
    if (count < query.wanted) {
        make_heap(found, count);
    }
    for (size_t size = count; size > 0; size--) {
        pz_quadtree_neighbour worst = found[0];
        sift_down(found, size - 1, 0, found[size - 1]);
        found[size - 1] = (pz_quadtree_neighbour){worst.order, pz_slot_to_rank(tree, worst.rank)};
    }
    return count;
}

bool pz_quadtree_nearest_is_short(const pz_quadtree *tree, pz_quadtree_nearest_query query,
                                  size_t steps, pz_quadtree_neighbour *scratch) {
    return run(tree, query, steps, scratch).steps <= steps;
}
