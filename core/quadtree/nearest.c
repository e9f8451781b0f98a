/* A depth-first search that tries the nearer children first, keeps the best points in a heap, and
 * skips each cell that lies beyond the worst of them. */
#include "core/quadtree/nearest.h"

#include <string.h>

#include "core/quadtree/layout.h"

/* Between these, a sum of squares has neither overflowed nor lost digits. */
#define TINY_SQUARE 0x1p-800
#define HUGE_SQUARE 0x1p800

/* Scaling by a power of two is exact, and this one brings any other distance between them. */
enum { RESCALE_EXPONENT = 600 };
#define RESCALE 0x1p600

/* Covers the rounding error of a square root that is squared again. */
#define MARGIN (1 + 0x1p-50)

/* Doubles that are not negative sort like their bits read as an integer, which is called their
 * order here. The exponent starts at this bit. */
enum { EXPONENT_SHIFT = 52 };
#define ORDER_OF_INFINITY (UINT64_C(0x7FF) << EXPONENT_SHIFT)

static uint64_t order_of(double distance) {
    uint64_t bits;
    memcpy(&bits, &distance, sizeof bits);
    return bits;
}

double pz_quadtree_distance(pz_quadtree_neighbour neighbour) {
    double distance;
    memcpy(&distance, &neighbour.order, sizeof distance);
    return neighbour.order < ORDER_OF_INFINITY ? distance : INFINITY;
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

typedef struct {
    const pz_quadtree *tree;
    pz_point centre;
    pz_quadtree_neighbour *heap; /* holds slots for ranks, with the worst first once it is full */
    size_t count, wanted;
    pz_quadtree_neighbour worst; /* what a point must come before */
    double reach;                /* the squared distance of `worst`; saves most points a sqrt */
    size_t steps;
} nearest_search;

static inline bool comes_before(pz_quadtree_neighbour a, pz_quadtree_neighbour b) {
    /* Orders stay far below the largest integer. This form compiles without a branch. */
    return a.order < b.order + (a.rank < b.rank);
}

static inline void sift_down(pz_quadtree_neighbour *heap, size_t size, size_t hole,
                             pz_quadtree_neighbour entry) {
    for (size_t child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
        if (child + 1 < size) {
            child += comes_before(heap[child], heap[child + 1]);
        }
        if (!comes_before(entry, heap[child])) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = entry;
}

static void make_heap(pz_quadtree_neighbour *heap, size_t size) {
    for (size_t i = size / 2; i > 0; i--) {
        sift_down(heap, size, i - 1, heap[i - 1]);
    }
}

static inline void set_worst(nearest_search *search, pz_quadtree_neighbour worst) {
    double distance = pz_quadtree_distance(worst);
    double square = distance * distance * MARGIN;
    search->worst = worst;
    search->reach = square > TINY_SQUARE ? square : TINY_SQUARE;
}

static inline void keep(nearest_search *search, pz_quadtree_neighbour entry) {
    if (search->count == search->wanted) {
        sift_down(search->heap, search->count, 0, entry);
    } else {
        search->heap[search->count++] = entry;
        if (search->count < search->wanted) {
            return;
        }
        make_heap(search->heap, search->count);
    }
    set_worst(search, search->heap[0]);
}

/* Offers a site's points oldest first. They tie on distance, so once one is rejected, all are. */
static inline void offer_site(nearest_search *search, const site *near, double square) {
    pz_quadtree_neighbour entry = {order_between(near->position, search->centre, square),
                                   near->oldest};
    for (uint32_t left = near->count; comes_before(entry, search->worst);) {
        keep(search, entry);
        if (--left == 0) {
            break;
        }
        entry.rank = search->tree->records.items[entry.rank].later;
        search->steps++;
    }
}

static void search_leaf(nearest_search *search, node leaf) {
    const pz_point centre = search->centre;
    for (uint32_t i = 0; i < leaf.size; i++) {
        const site *candidate = &search->tree->sites.items[leaf.first + i];
        double square = square_between(candidate->position, centre);
        if (square <= search->reach) {
            offer_site(search, candidate, square);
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
    if (query.wanted > 0 && tree->root.is_branch) {
        search_branches(&search, most_steps);
    } else if (query.wanted > 0) {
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
