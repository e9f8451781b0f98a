/* A region quadtree over labelled points in a closed rectangle.
 *
 * A node that holds more than `capacity` distinct positions splits in four at its centre, unless
 * neither of its sides can be halved. A point on a split line goes to the greater side. The nodes
 * follow from the points alone, in whatever order they came. The capacity shapes only those nodes:
 * the speed and the memory of changes and searches do not depend on it. */
#ifndef PZ_QUADTREE_H
#define PZ_QUADTREE_H

#include "core/quadtree/earth.h"

enum {
    PZ_QUADTREE_MAX_POINTS = 5000000, /* typically about 230 MB */
    PZ_QUADTREE_MAX_CAPACITY = 1024,  /* a visit counts this many positions at each node */
    PZ_QUADTREE_MAX_LABEL = 255,      /* bytes: ample for a name, and all fit 32-bit offsets */
};

typedef struct pz_quadtree pz_quadtree;

typedef struct {
    uint64_t id;
    pz_point position;
    pz_span label; /* `data` is NULL if it has none */
} pz_quadtree_item;

/* Fails with PZ_INVALID unless the bounds are finite and have both width and height. */
pz_status pz_quadtree_check_bounds(pz_box bounds, pz_error *error);

/* Fails with PZ_NO_MEMORY, or PZ_INVALID for bad bounds or a capacity out of range. */
pz_status pz_quadtree_create(pz_allocator *memory, pz_box bounds, uint32_t capacity,
                             pz_quadtree **created);

/* The same, for a tree that is searched by that metric. On the earth, the bounds must be too. */
pz_status pz_quadtree_create_with_metric(pz_allocator *memory, pz_box bounds, uint32_t capacity,
                                         pz_metric metric, pz_quadtree **created);

/* `tree` may be NULL. */
void pz_quadtree_destroy(pz_quadtree *tree);

/* Removes every point and gives their memory back. */
void pz_quadtree_clear(pz_quadtree *tree);

/* Adds a point in O(depth) and copies its label. Fails, leaving the tree as it was, with
 * PZ_OUT_OF_BOUNDS, PZ_FULL, PZ_NO_MEMORY, or PZ_INVALID if the label is too long or is not text,
 * or ids do not rise. */
pz_status pz_quadtree_insert(pz_quadtree *tree, pz_quadtree_item item);

/* Removes a point and merges the nodes that no longer need to be split, in O(log count + depth)
 * amortised. Fails with PZ_INVALID if no point has this id. */
pz_status pz_quadtree_remove(pz_quadtree *tree, uint64_t id);

/* Whether that many removals would also pack the remaining points, which touches them all. It
 * happens once the removed outnumber them. */
bool pz_quadtree_would_pack(const pz_quadtree *tree, size_t removals);

/* O(log count). */
bool pz_quadtree_has(const pz_quadtree *tree, uint64_t id);

/* Each of these is O(1). */
pz_box pz_quadtree_bounds(const pz_quadtree *tree);
uint32_t pz_quadtree_capacity(const pz_quadtree *tree);
pz_metric pz_quadtree_metric(const pz_quadtree *tree);
uint32_t pz_quadtree_count(const pz_quadtree *tree);

/* For estimates of work, in O(1): about the most levels that a change has had to descend, and the
 * points and stored nodes together. */
uint32_t pz_quadtree_longest_descent(const pz_quadtree *tree);
size_t pz_quadtree_stored_size(const pz_quadtree *tree);

/* A point's rank is its place in the order of ids, from 0 to the count - 1. Ranks and labels last
 * until the tree changes. O(1), or O(log count) after a removal. */
pz_quadtree_item pz_quadtree_item_at(const pz_quadtree *tree, uint32_t rank);

/* The rank of the first point whose id is above `id`, or the count. O(log count). */
uint32_t pz_quadtree_rank_after(const pz_quadtree *tree, uint64_t id);

#endif
