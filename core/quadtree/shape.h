/* How many nodes a quadtree has, and how deep they go. */
#ifndef PZ_QUADTREE_SHAPE_H
#define PZ_QUADTREE_SHAPE_H

#include "core/quadtree/nodes.h"

typedef struct {
    uint64_t nodes;
    uint32_t depth;
} pz_quadtree_shape;

/* Visits every node. Fails with PZ_NO_MEMORY if `memory` ends the work: see `pz_may_continue`. */
pz_status pz_quadtree_measure(const pz_quadtree *tree, pz_allocator *memory,
                              pz_quadtree_shape *shape);

#endif
