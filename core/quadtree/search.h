/* Finding the nodes and the points of a quadtree that a region touches. */
#ifndef PZ_QUADTREE_SEARCH_H
#define PZ_QUADTREE_SEARCH_H

#include "core/quadtree/quadtree.h"

typedef struct {
    pz_box bounds;
    uint32_t depth;
    uint32_t count; /* of the points in and below it */
    bool leaf;
} pz_quadtree_node;

typedef enum { PZ_QUADTREE_DESCEND, PZ_QUADTREE_SKIP, PZ_QUADTREE_STOP } pz_quadtree_next;
typedef pz_quadtree_next pz_quadtree_visitor(const pz_quadtree_node *visited, void *context);

/* Shows the visitor each node that the region touches, or every node if `region` is NULL: parents
 * first, then children by y and then x. O(1) a node, and it allocates nothing. */
void pz_quadtree_visit(const pz_quadtree *tree, const pz_region *region,
                       pz_quadtree_visitor *visitor, void *context);

/* The ranks of the points that a search found. Starts as `{.memory = memory}`, and can be used
 * again. */
typedef struct {
    pz_allocator *memory;
    uint32_t *ranks;
    size_t count;
    size_t capacity;
} pz_quadtree_hits;

/* Replaces the hits with the points in the region, in no useful order. Takes time for the touched
 * nodes and the positions in them, and for the hits. Fails with PZ_NO_MEMORY. */
pz_status pz_quadtree_search(const pz_quadtree *tree, const pz_region *region,
                             pz_quadtree_hits *hits);

/* Keeps the lowest `limit` ranks that are at least `first`, in order, and returns whether it
 * dropped any above them. O(count log limit). */
bool pz_quadtree_hits_keep_page(pz_quadtree_hits *hits, uint32_t first, size_t limit);

void pz_quadtree_hits_free(pz_quadtree_hits *hits);

#endif
