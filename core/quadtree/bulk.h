/* Adding many points to a quadtree. */
#ifndef PZ_QUADTREE_BULK_H
#define PZ_QUADTREE_BULK_H

#include "core/quadtree/quadtree.h"

/* Gives the next point, or false from the end on. */
typedef bool pz_quadtree_source(void *context, pz_quadtree_item *next);

/* Inserts each point in turn. Fails as `pz_quadtree_insert` does, but keeps the earlier points. */
pz_status pz_quadtree_insert_all(pz_quadtree *tree, pz_quadtree_source *source, void *context);

#endif
