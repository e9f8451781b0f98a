/* A search gives its hits as they lie in memory, which depends on the tree's past. A picture lists
 * them leaf by leaf and then by id, so that the same points always give the same bytes. */
#include "core/quadtree/drawing/hit_order.h"

#include <stdlib.h>

typedef struct {
    pz_point position;
    uint32_t rank;
} hit;

typedef struct {
    pz_box bounds;
    hit *waiting; /* by rank */
    size_t left;
    uint32_t *next;
} ordering;

static int compare_ranks(const void *left, const void *right) {
    uint32_t a = ((const hit *)left)->rank;
    uint32_t b = ((const hit *)right)->rank;
    return (a > b) - (a < b);
}

/* A point on a split line belongs to the greater side. */
static bool belongs(pz_point point, pz_box cell, pz_box bounds) {
    return pz_box_holds(cell, point) && (point.x < cell.max.x || point.x == bounds.max.x) &&
           (point.y < cell.max.y || point.y == bounds.max.y);
}

static pz_quadtree_next take_hits(const pz_quadtree_node *visited, void *context) {
    ordering *order = context;
    if (!visited->leaf) {
        return PZ_QUADTREE_DESCEND;
    }
    size_t kept = 0;
    for (size_t i = 0; i < order->left; i++) {
        if (belongs(order->waiting[i].position, visited->bounds, order->bounds)) {
            *order->next++ = order->waiting[i].rank;
        } else {
            order->waiting[kept++] = order->waiting[i];
        }
    }
    order->left = kept;
    return kept > 0 ? PZ_QUADTREE_DESCEND : PZ_QUADTREE_STOP;
}

uint32_t *pz_hits_by_leaf(const pz_quadtree_scene *scene, pz_allocator *memory) {
    size_t count = scene->hits->count;
    hit *waiting = pz_allocate(memory, count, sizeof *waiting);
    uint32_t *ranks = waiting ? pz_allocate(memory, count, sizeof *ranks) : NULL;
    if (ranks) {
        for (size_t i = 0; i < count; i++) {
            uint32_t rank = scene->hits->ranks[i];
            waiting[i] = (hit){pz_quadtree_item_at(scene->tree, rank).position, rank};
        }
        qsort(waiting, count, sizeof *waiting, compare_ranks);
        ordering order = {pz_quadtree_bounds(scene->tree), waiting, count, ranks};
        pz_quadtree_visit(scene->tree, scene->region, take_hits, &order);
    }
    pz_free(memory, waiting);
    return ranks;
}
