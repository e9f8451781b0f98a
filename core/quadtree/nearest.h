/* The points of a quadtree that lie nearest to a given one. */
#ifndef PZ_QUADTREE_NEAREST_H
#define PZ_QUADTREE_NEAREST_H

#include "core/quadtree/quadtree.h"

typedef struct {
    pz_point centre;     /* finite, and may lie outside the bounds */
    double max_distance; /* not negative, and inclusive; INFINITY for any */
    size_t wanted;
} pz_quadtree_nearest_query;

typedef struct {
    uint64_t order; /* rises with the distance, even past the largest double */
    uint32_t rank;
} pz_quadtree_neighbour;

/* INFINITY only if the true distance is above the largest double, and 0 only if it is 0. */
double pz_quadtree_distance(pz_quadtree_neighbour neighbour);

/* Fills `found`, which has room for `wanted`, nearest first and ties by id, and returns how many
 * there are. It allocates nothing. Typically O(depth + wanted log wanted), but it must
 * look at every position that ties with the last. */
size_t pz_quadtree_nearest(const pz_quadtree *tree, pz_quadtree_nearest_query query,
                           pz_quadtree_neighbour *found);

/* Whether that search ends within about `steps` nodes and points. `scratch` is as `found`. */
bool pz_quadtree_nearest_is_short(const pz_quadtree *tree, pz_quadtree_nearest_query query,
                                  size_t steps, pz_quadtree_neighbour *scratch);

#endif
