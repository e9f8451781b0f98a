/* The best points so far of a search for the nearest, by either metric. Private to this folder. */
#ifndef PZ_QUADTREE_NEAREST_HEAP_H
#define PZ_QUADTREE_NEAREST_HEAP_H

#include <string.h>

#include "core/quadtree/layout.h"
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
static inline void offer_site(nearest_search *search, const site *near, uint64_t order) {
    pz_quadtree_neighbour entry = {order, near->oldest};
    for (uint32_t left = near->count; comes_before(entry, search->worst);) {
        keep(search, entry);
        if (--left == 0) {
            break;
        }
        entry.rank = search->tree->records.items[entry.rank].later;
        search->steps++;
    }
}

/* nearest_on_earth.c. Offers every site that could be among the best, or stops after `most_steps`.
 */
void pz_search_on_earth(nearest_search *search, size_t most_steps);

#endif
