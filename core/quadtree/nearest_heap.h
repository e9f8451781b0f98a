/* The best points so far of a search for the nearest, by either metric. Private to this folder. */
#ifndef PZ_QUADTREE_NEAREST_HEAP_H
#define PZ_QUADTREE_NEAREST_HEAP_H

#include <string.h>

#include "core/quadtree/descent.h"
#include "core/quadtree/nearest.h"

/* Between these, a sum of squares has neither overflowed nor lost digits. */
#define TINY_SQUARE 0x1p-800
#define HUGE_SQUARE 0x1p800

/* Covers the rounding error of a square root that is squared again. */
#define MARGIN (1 + 0x1p-50)

/* Doubles that are not negative sort like their bits read as an integer, which is called their
 * order here. The exponent starts at this bit. */
enum { EXPONENT_SHIFT = 52 };
#define ORDER_OF_INFINITY (UINT64_C(0x7FF) << EXPONENT_SHIFT)

static inline uint64_t order_of(double distance) {
    uint64_t bits;
    memcpy(&bits, &distance, sizeof bits);
    return bits;
}

static inline double distance_of(pz_quadtree_neighbour neighbour) {
    double distance;
    memcpy(&distance, &neighbour.order, sizeof distance);
    return neighbour.order < ORDER_OF_INFINITY ? distance : INFINITY;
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
                             pz_quadtree_neighbour added) {
    for (size_t child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
        if (child + 1 < size) {
            child += comes_before(heap[child], heap[child + 1]);
        }
        if (!comes_before(added, heap[child])) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = added;
}

static inline void make_heap(pz_quadtree_neighbour *heap, size_t size) {
    for (size_t i = size / 2; i > 0; i--) {
        sift_down(heap, size, i - 1, heap[i - 1]);
    }
}

static inline void set_worst(nearest_search *search, pz_quadtree_neighbour worst) {
    double distance = distance_of(worst);
    double square = distance * distance * MARGIN;
    search->worst = worst;
    search->reach = square > TINY_SQUARE ? square : TINY_SQUARE;
}

static inline void keep(nearest_search *search, pz_quadtree_neighbour added) {
    if (search->count == search->wanted) {
        sift_down(search->heap, search->count, 0, added);
    } else {
        search->heap[search->count++] = added;
        if (search->count < search->wanted) {
            return;
        }
        make_heap(search->heap, search->count);
    }
    set_worst(search, search->heap[0]);
}

/* Returns whether the point is among the best so far. */
static inline bool offer(nearest_search *search, uint32_t slot, uint64_t order) {
    pz_quadtree_neighbour candidate = {order, slot};
    bool is_kept = comes_before(candidate, search->worst);
    if (is_kept) {
        keep(search, candidate);
    }
    return is_kept;
}

/* A crowd's points tie on distance, and its leaves are in the order of ids. So once one point is
 * rejected, those of all later leaves are. */
static inline void offer_crowd(nearest_search *search, const node *crowd, uint64_t order) {
    bool goes_on = true;
    sweep way;
    start_sweep(&way, search->tree);
    for (const node *here = crowd; here && goes_on; here = sweep_on(&way, here, true)) {
        for (uint32_t i = 0; !is_branch(here) && i < here->count; i++, search->steps++) {
            goes_on &= offer(search, entry_in(search->tree, here, i).slot, order);
        }
    }
}

/* nearest_on_earth.c. Offers every point that could be among the best, or stops after `most_steps`.
 */
void pz_search_on_earth(nearest_search *search, size_t most_steps);

#endif
