/* Adding many points to a quadtree, faster than one by one once it has outgrown the cache. */
#ifndef PZ_QUADTREE_BULK_H
#define PZ_QUADTREE_BULK_H

#include "core/quadtree/quadtree.h"

/* Gives the next point, or false from the end on. A label must outlast the whole call. */
typedef bool pz_quadtree_source(void *context, pz_quadtree_item *next);

/* Inserts each point in turn. Fails as `pz_quadtree_insert` does, but keeps the earlier points. */
pz_status pz_quadtree_insert_all(pz_quadtree *tree, pz_quadtree_source *source, void *context);

#endif
