/* Taking a point out of the stored tree: the steps of link.c, backwards. It needs no memory. */
#include "core/quadtree/descent.h"

/* The leaf's last point takes its place. */
static void drop_entry(pz_quadtree *tree, node *leaf, uint32_t slot) {
    uint32_t gap = tree->records.items[slot].address;
    entry last = pop_entry(tree, leaf);
    if (last.slot != slot) {
        put_entry(tree, gap, last);
    }
}

/* One leaf with the points of four, which must fill it. */
static node merge_leaves(pz_quadtree *tree, node *children) {
    entry points[BUCKET_POINTS];
    uint32_t count = 0;
    for (unsigned child = QUADRANTS; child-- > 0;) {
        while (children[child].count > 0) {
            points[count++] = pop_entry(tree, &children[child]);
        }
    }
    node leaf = {0};
    while (count > 0) {
        append_entry(tree, &leaf, points[--count]);
    }
    return leaf;
}

/* Puts `heir` in the place of the last ancestor, and of the chain of branches that lead only there.
 */
static void collapse(pz_quadtree *tree, const place *at, node heir) {
    for (uint32_t depth = at->depth; depth > 0 && at->ancestors[depth - 1]->count == heir.count;) {
        node *needless = at->ancestors[--depth];
        children_of(tree, needless)->branch = tree->free_branches.top;
        tree->free_branches = (free_list){needless->branch, tree->free_branches.count + 1};
        *needless = heir;
    }
}

/* A branch is needless once its points fit in a bucket, or are all in one crowd. */
static void collapse_if_needless(pz_quadtree *tree, const place *at) {
    const node *parent = at->ancestors[at->depth - 1];
    node *children = children_of(tree, parent);
    if (parent->count == BUCKET_POINTS) {
        collapse(tree, at, merge_leaves(tree, children));
        return;
    }
    for (unsigned child = 0; child < QUADRANTS; child++) {
        if (children[child].count == parent->count && is_crowd(&children[child])) {
            collapse(tree, at, children[child]);
            return;
        }
    }
}

void pz_unlink_point(pz_quadtree *tree, uint32_t slot) {
    place at;
    find_place(tree, (entry){position_of(tree, slot), slot}, &at);
    drop_entry(tree, at.end, slot);
    for (uint32_t i = 0; i < at.depth; i++) {
        at.ancestors[i]->count--;
    }
    if (at.depth > 0) {
        collapse_if_needless(tree, &at);
    }
}
