/* The order in which a picture marks the hits in a region. Private to this folder. */
#ifndef PZ_QUADTREE_HIT_ORDER_H
#define PZ_QUADTREE_HIT_ORDER_H

#include "core/quadtree/drawing/draw.h"

/* Their ranks in a new array, or NULL without memory. O(hits times the leaves touched). */
uint32_t *pz_hits_by_leaf(const pz_quadtree_scene *scene, pz_allocator *memory);

#endif
