/* Finding the points of a quadtree that lie in a region. */
#ifndef PZ_QUADTREE_SEARCH_H
#define PZ_QUADTREE_SEARCH_H

#include "core/quadtree/quadtree.h"

/* The ranks of the points that a search found. Starts as `{.memory = memory}`, and can be used
 * again. */
typedef struct {
    pz_allocator *memory;
    uint32_t *ranks;
    size_t count;
    size_t capacity;
} pz_quadtree_hits;

/* Replaces the hits with the points in the region, in no useful order. Takes time for the hits and
 * for the points near the region's edge, whatever the capacity. Fails with PZ_NO_MEMORY. */
pz_status pz_quadtree_search(const pz_quadtree *tree, const pz_region *region,
                             pz_quadtree_hits *hits);

/* How many points and stored nodes that search would look at. It gives up after about `most`, and
 * then answers `pz_quadtree_stored_size`. */
size_t pz_quadtree_search_size(const pz_quadtree *tree, const pz_region *region, size_t most);

/* Keeps the lowest `limit` ranks that are at least `first`, in order, and returns whether it
 * dropped any above them. O(count log limit). */
bool pz_quadtree_hits_keep_page(pz_quadtree_hits *hits, uint32_t first, size_t limit);

void pz_quadtree_hits_free(pz_quadtree_hits *hits);

#endif
