/* The nodes of a quadtree. They are not stored, but worked out from the points whenever they are
 * asked for. Nothing here allocates or writes to the tree. */
#ifndef PZ_QUADTREE_NODES_H
#define PZ_QUADTREE_NODES_H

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
 * first, then children by y and then x. Typically O(capacity) a node. */
void pz_quadtree_visit(const pz_quadtree *tree, const pz_region *region,
                       pz_quadtree_visitor *visitor, void *context);

/* Each of these visits every node, so keep its result. The count stops at UINT32_MAX. The depth is
 * that of the deepest node; the root's is 0. */
uint32_t pz_quadtree_node_count(const pz_quadtree *tree);
uint32_t pz_quadtree_depth(const pz_quadtree *tree);

#endif
