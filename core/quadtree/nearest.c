/* A depth-first search that tries the nearer children first, keeps the best points in a heap, and
 * skips each cell that lies beyond the worst of them. */
#include "core/quadtree/nearest.h"

#include "core/quadtree/nearest_heap.h"
#include "core/quadtree/shortlist.h"

/* Scaling by a power of two is exact, and this one brings any other distance between
 * TINY_SQUARE and HUGE_SQUARE once it is squared. */
enum { RESCALE_EXPONENT = 600 };
#define RESCALE 0x1p600

double pz_quadtree_distance(pz_quadtree_neighbour neighbour) {
    return distance_of(neighbour);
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

static void search_bucket(nearest_search *search, const node *leaf) {
    prefetch_bucket(search->tree, leaf);
    shortlist near;
    list_in_reach(search, leaf, &near);
    if (near.count > 2 * search->wanted) {
        drop_far_points(&near, search->wanted);
    }
    for (uint32_t i = 0; i < near.count; i++) {
        entry each = entry_in(search->tree, leaf, near.indices[i]);
        offer(search, each.slot, order_between(each.position, search->centre, near.squares[i]));
    }
    search->steps += leaf->count;
}

/* A bucket or a crowd. */
static void search_points(nearest_search *search, const node *end) {
    if (is_crowd(end)) {
        pz_point shared = split_of(search->tree, end);
        double square = square_between(shared, search->centre);
        offer_crowd(search, end, order_between(shared, search->centre, square));
    } else {
        search_bucket(search, end);
    }
}

/* `closest` is the point of a cell that lies nearest to the centre. */
static inline bool is_in_reach(const nearest_search *search, pz_point closest) {
    double square = square_between(closest, search->centre);
    if (square > search->reach) {
        return false;
    }
    bool squares_are_exact = search->reach > TINY_SQUARE && square <= HUGE_SQUARE;
    return squares_are_exact ||
           order_between(closest, search->centre, square) <= search->worst.order;
}

/* A branch on the way from the root to the present node. Its child on the centre's side of both
 * split lines comes first, and has the same closest point. */
typedef struct {
    const node *parent;
    pz_point closest;
    unsigned crossed; /* the lines, as GREATER_X and GREATER_Y, to the child that was tried last */
} frame;

/* Moves on to the next child that is in reach, if there is one. */
static inline const node *next_child(const nearest_search *search, frame *top, pz_point *closest) {
    const pz_point split = split_of(search->tree, top->parent);
    const pz_point corners[] = {
        top->closest, {split.x, top->closest.y}, {top->closest.x, split.y}, split};
    while (++top->crossed < QUADRANTS) {
        *closest = corners[top->crossed];
        if (is_in_reach(search, *closest)) {
            return children_of(search->tree, top->parent) +
                   (quadrant_of(search->centre, split) ^ top->crossed);
        }
    }
    return NULL;
}

static void search_branches(nearest_search *search, size_t most_steps) {
    const pz_quadtree *tree = search->tree;
    const pz_point centre = search->centre;
    pz_point closest = {pz_clamp(centre.x, tree->bounds.min.x, tree->bounds.max.x),
                        pz_clamp(centre.y, tree->bounds.min.y, tree->bounds.max.y)};
    frame stack[MAX_DEPTH];
    size_t depth = 0;
    for (const node *here = &tree->root; here && search->steps <= most_steps;) {
        for (; splits_cell(here); search->steps++) {
            stack[depth++] = (frame){here, closest};
            here = child_towards(tree, here, centre);
        }
        search_points(search, here);
        here = NULL;
        while (depth > 0 && !(here = next_child(search, &stack[depth - 1], &closest))) {
            depth--;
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
    } else {
        search_branches(&search, most_steps);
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
