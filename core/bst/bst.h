/* A binary search tree of distinct whole numbers. It is never rebalanced, so its shape shows the
 * order of insertion and may be one long chain. Nothing here recurses. */
#ifndef PZ_BST_H
#define PZ_BST_H

#include <stdbool.h>
#include <stdint.h>

#include "core/base/memory.h"
#include "core/base/status.h"

/* Keeps a search down one chain to a fraction of a millisecond, and a picture under a megabyte. */
enum { PZ_BST_MAX_COUNT = 10000 };

typedef struct pz_bst pz_bst;

/* A node may be read, but not written, until its tree next changes. */
typedef struct pz_bst_node {
    int64_t value;
    struct pz_bst_node *parent, *left, *right;
    size_t count;  /* of the nodes in its subtree, itself included */
    size_t height; /* the nodes on the longest path down, itself included */
} pz_bst_node;

/* Makes the tree that inserting `values` in order would, but in O(n log n) whatever its shape.
 * Repeats are ignored. Fails with PZ_NO_MEMORY, or PZ_FULL if `count` is past PZ_BST_MAX_COUNT.
 * The caller destroys `*tree`. */
pz_status pz_bst_create(pz_allocator *memory, const int64_t *values, size_t count, pz_bst **tree);

/* `tree` may be NULL. */
void pz_bst_destroy(pz_bst *tree);

/* Lets inserts go on to `most` values, in place of PZ_BST_MAX_COUNT. */
void pz_bst_set_max_count(pz_bst *tree, size_t most);

/* These are O(1). An empty tree has no root, and its height is 0. */
const pz_bst_node *pz_bst_root(const pz_bst *tree);
size_t pz_bst_count(const pz_bst *tree);
size_t pz_bst_height(const pz_bst *tree);

/* The node that a search for `value` compares after `node`, or NULL if the search ends there. */
const pz_bst_node *pz_bst_toward(const pz_bst_node *node, int64_t value);

/* O(height). */
bool pz_bst_contains(const pz_bst *tree, int64_t value);

/* Adds `value`, unless it is there, in O(height). Fails with PZ_FULL or PZ_NO_MEMORY, leaving the
 * tree as it was. */
pz_status pz_bst_insert(pz_bst *tree, int64_t value);

/* Removes `value` in O(height), and returns whether it was there. A node with two children is
 * replaced by its successor. */
bool pz_bst_remove(pz_bst *tree, int64_t value);

/* What it takes to put a removed value back where it was. The root's depth is 0. */
typedef struct {
    int64_t value;
    size_t depth;       /* of the node that held it */
    size_t freed_depth; /* of the node that was freed: the same one, or the successor's */
} pz_bst_removal;

/* Describes the removal of a value that the tree still has, in O(height). */
pz_bst_removal pz_bst_plan_removal(const pz_bst *tree, int64_t value);

/* Gives the tree the shape that it had before its latest change, which must be that removal, in
 * O(height). Fails with PZ_NO_MEMORY, leaving the tree as it was. */
pz_status pz_bst_restore(pz_bst *tree, pz_bst_removal removal);

typedef enum { PZ_BST_PREORDER, PZ_BST_INORDER, PZ_BST_POSTORDER } pz_bst_order;

/* A traversal, which costs O(n) in all and needs no memory:
 *
 *     for (pz_bst_walk at = pz_bst_first(tree, PZ_BST_INORDER); at.node; pz_bst_next(&at))
 */
typedef struct {
    const pz_bst_node *node; /* NULL at the end */
    size_t depth;            /* 0 at the root */
    size_t rank;             /* how many of the tree's values are smaller */
    pz_bst_order order;
} pz_bst_walk;

pz_bst_walk pz_bst_first(const pz_bst *tree, pz_bst_order order);
void pz_bst_next(pz_bst_walk *walk);

/* The same walk one level further down, at `child`: the left or right of its node. */
pz_bst_walk pz_bst_down(pz_bst_walk walk, const pz_bst_node *child);

#endif
