/* Removing a point: unlink it, drop its site if it was the last there, and merge upwards. As in
 * an insert, memory is reserved before anything changes. */
#include "core/quadtree/leaves.h"

static void unlink_point(pz_quadtree *tree, const place *at, uint32_t slot) {
    const record *point = &tree->records.items[slot];
    site *home = &tree->sites.items[at->match];
    tree->records.items[point->earlier].later = point->later;
    tree->records.items[point->later].earlier = point->earlier;
    if (home->oldest == slot) {
        home->oldest = point->later;
    }
    home->count--;
    for (uint32_t depth = 0; depth <= at->depth; depth++) {
        node_on_path(tree, at, depth)->count--;
    }
    pz_slot_vacate(tree, slot);
}

static void drop_site(pz_quadtree *tree, const place *at) {
    node *leaf = leaf_of(tree, at);
    if (leaf->size == 1) {
        release_bucket(tree, leaf);
        tree->node_count -= leaf != &tree->root;
    } else {
        tree->sites.items[at->match] = tree->sites.items[leaf->first + leaf->size - 1];
        refit_bucket(tree, leaf, leaf->size - 1U);
    }
    leaf->size--;
}

/* Makes the branch a leaf and returns true, if its positions fit in one. */
static bool merge(pz_quadtree *tree, node *branch) {
    node *children = &tree->nodes.items[branch->first];
    uint32_t total = 0;
    for (unsigned quadrant = 0; quadrant < QUADRANTS; quadrant++) {
        if (children[quadrant].is_branch) { /* it alone has too many */
            return false;
        }
        total += children[quadrant].size;
    }
    if (total > tree->capacity) {
        return false;
    }
    node leaf = {.first = take_bucket(tree, total), .count = branch->count};
    for (const node *child = children; child < children + QUADRANTS; child++) {
        for (uint32_t i = 0; i < child->size; i++) {
            append_site(tree, &leaf, tree->sites.items[child->first + i]);
        }
        if (child->size > 0) {
            release_bucket(tree, child);
            tree->node_count--;
        }
    }
    children->first = tree->free_children;
    tree->free_children = branch->first;
    *branch = leaf;
    return true;
}

static void merge_upwards(pz_quadtree *tree, const place *at) {
    for (uint32_t depth = at->depth; depth > 0 && merge(tree, node_on_path(tree, at, depth - 1));
         depth--) {
        if (--tree->levels.items[depth - 1] == 0) {
            tree->levels.count = depth - 1;
        }
    }
}

/* Labels lie in the order of slots, so none is overwritten before it has moved. */
static uint32_t pack_label(pz_quadtree *tree, uint32_t label) {
    if (label == NOWHERE) {
        return NOWHERE;
    }
    size_t offset = tree->labels.count;
    size_t size = strlen(tree->labels.items + label) + 1;
    memmove(tree->labels.items + offset, tree->labels.items + label, size);
    tree->labels.count += size;
    return (uint32_t)offset;
}

/* Closes the holes, so that each point's slot is its rank again. `at` is scratch. */
static void pack(pz_quadtree *tree, place *at) {
    uint32_t rank = 0;
    tree->labels.count = 0;
    for (uint32_t slot = 0; slot < tree->records.count; slot++) {
        if (is_hole(tree, slot)) {
            continue;
        }
        record point = tree->records.items[slot];
        if (point.earlier >= slot) { /* the ring wraps here, at the oldest */
            find_place(tree, point.position, at);
            tree->sites.items[at->match].oldest = rank;
        }
        point.earlier = pz_slot_to_rank(tree, point.earlier);
        point.later = pz_slot_to_rank(tree, point.later);
        point.label = pack_label(tree, point.label);
        tree->records.items[rank++] = point;
    }
    tree->records.count = rank;
    tree->blocks.count = (rank + SLOTS_IN_BLOCK - 1) / SLOTS_IN_BLOCK;
    memset(tree->blocks.items, 0, tree->blocks.count * sizeof(block));
}

bool pz_quadtree_would_pack(const pz_quadtree *tree, size_t removals) {
    return tree->records.count + 2 * removals > 2 * (size_t)tree->root.count;
}

pz_status pz_quadtree_remove(pz_quadtree *tree, uint64_t id) {
    uint32_t slot = pz_slot_of_id(tree, id);
    if (slot == NOWHERE) {
        return PZ_INVALID;
    }
    if (tree->root.count == 1) {
        pz_quadtree_clear(tree);
        return PZ_OK;
    }
    place at;
    find_place(tree, tree->records.items[slot].position, &at);
    bool is_alone = tree->sites.items[at.match].count == 1;
    uint32_t size = leaf_of(tree, &at)->size;
    /* A merge gathers a full leaf. */
    uint32_t most_moved = at.depth > 0 && size < tree->capacity ? tree->capacity : size;
    if (is_alone && !reserve_sites(tree, most_moved)) {
        return PZ_NO_MEMORY;
    }
    unlink_point(tree, &at, slot);
    if (is_alone) {
        drop_site(tree, &at);
        merge_upwards(tree, &at);
    }
    if (pz_quadtree_would_pack(tree, 0)) {
        pack(tree, &at);
    }
    return PZ_OK;
}
