/* Removing a point leaves a hole among the records, and once half are holes they are packed. None
 * of it needs memory. */
#include <string.h>

#include "core/quadtree/buckets.h"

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
    write_pending(tree);
    uint32_t rank = 0;
    tree->labels.count = 0;
    for (uint32_t slot = 0; slot < tree->records.count; slot++) {
        if (is_hole(tree, slot)) {
            continue;
        }
        record point = tree->records.items[slot];
        tree->pages.items[point.address / PAGE_POINTS].slots[point.address % PAGE_POINTS] = rank;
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

void pz_make_hole(pz_quadtree *tree, uint32_t slot) {
    pz_unlink_point(tree, slot);
    pz_slot_toggle_hole(tree, slot);
}

pz_status pz_quadtree_remove(pz_quadtree *tree, uint64_t id) {
    uint32_t slot = pz_slot_of_id(tree, id);
    if (slot == NOWHERE) {
        return PZ_INVALID;
    }
    pz_make_hole(tree, slot);
    pz_pack_if_sparse(tree);
    return PZ_OK;
}

void pz_drop_last_point(pz_quadtree *tree) {
    uint32_t slot = (uint32_t)tree->records.count - 1;
    pz_unlink_point(tree, slot);
    if (tree->records.items[slot].label != NOWHERE) {
        tree->labels.count = tree->records.items[slot].label;
    }
    pz_slot_drop_last(tree);
}
