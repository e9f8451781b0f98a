/* Removing a point: the steps of an insert, backwards. If it is the last at its position, merge
 * upwards and drop its site. As in an insert, memory is reserved before anything changes. */
#include "core/quadtree/leaves.h"

static void leave_site(pz_quadtree *tree, const place *at, uint32_t slot) {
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

/* Makes the branch a leaf and returns true, if all its positions but one fit in a leaf. */
static bool merge(pz_quadtree *tree, node *branch) {
    node *children = &tree->nodes.items[branch->first];
    uint32_t total = 0;
    for (unsigned quadrant = 0; quadrant < QUADRANTS; quadrant++) {
        if (children[quadrant].is_branch) { /* it alone has too many */
            return false;
        }
        total += children[quadrant].size;
    }
    if (total > tree->capacity + 1) {
        return false;
    }
    node leaf = {.first = take_bucket(tree, total), .count = branch->count};
    for (unsigned quadrant = QUADRANTS; quadrant-- > 0;) {
        const node *child = &children[quadrant];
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

/* Moves `at` up to the leaf that takes over its site. */
static void merge_upwards(pz_quadtree *tree, place *at, pz_point position) {
    while (at->depth > 0 && merge(tree, node_on_path(tree, at, at->depth - 1))) {
        if (--tree->levels.items[--at->depth] == 0) {
            tree->levels.count = at->depth;
        }
    }
    at->match = find_site(tree, leaf_of(tree, at), position);
}

static bool is_alone(const pz_quadtree *tree, const place *at) {
    return tree->sites.items[at->match].count == 1;
}

bool pz_reserve_unlink(pz_quadtree *tree, const place *at) {
    uint32_t size = leaf_of(tree, at)->size;
    /* A merge gathers a full leaf and one site more. */
    uint32_t most_moved = at->depth > 0 && size <= tree->capacity ? tree->capacity + 1 : size;
    return !is_alone(tree, at) || most_moved <= 1 || reserve_sites(tree, most_moved);
}

void pz_unlink_point(pz_quadtree *tree, place *at, uint32_t slot) {
    if (is_alone(tree, at)) {
        merge_upwards(tree, at, tree->records.items[slot].position);
        leave_site(tree, at, slot);
        drop_site(tree, at);
    } else {
        leave_site(tree, at, slot);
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

/* Closes the holes, so that each point's slot is its rank again. */
static void pack(pz_quadtree *tree) {
    place at;
    uint32_t rank = 0;
    tree->labels.count = 0;
    for (uint32_t slot = 0; slot < tree->records.count; slot++) {
        if (is_hole(tree, slot)) {
            continue;
        }
        record point = tree->records.items[slot];
        if (point.earlier >= slot) { /* the ring wraps here, at the oldest */
            find_place(tree, point.position, &at);
            tree->sites.items[at.match].oldest = rank;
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

void pz_pack_if_sparse(pz_quadtree *tree) {
    if (tree->root.count == 0) {
        pz_quadtree_clear(tree);
    } else if (pz_quadtree_would_pack(tree, 0)) {
        pack(tree);
    }
}

pz_status pz_make_hole(pz_quadtree *tree, uint64_t id) {
    uint32_t slot = pz_slot_of_id(tree, id);
    if (slot == NOWHERE) {
        return PZ_INVALID;
    }
    place at;
    find_place(tree, tree->records.items[slot].position, &at);
    if (!pz_reserve_unlink(tree, &at)) {
        return PZ_NO_MEMORY;
    }
    pz_unlink_point(tree, &at, slot);
    pz_slot_vacate(tree, slot);
    return PZ_OK;
}

pz_status pz_quadtree_remove(pz_quadtree *tree, uint64_t id) {
    pz_status status = pz_make_hole(tree, id);
    if (status == PZ_OK) {
        pz_pack_if_sparse(tree);
    }
    return status;
}

void pz_drop_last_point(pz_quadtree *tree) {
    uint32_t slot = (uint32_t)tree->records.count - 1;
    const record *point = &tree->records.items[slot];
    place at;
    find_place(tree, point->position, &at);
    pz_unlink_point(tree, &at, slot);
    if (point->label != NOWHERE) {
        tree->labels.count = point->label;
    }
    pz_slot_drop_last(tree);
}
