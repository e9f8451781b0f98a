/* Adding a point: reserve the memory for its record, and link it. Only then does the record count,
 * so that a failure leaves the tree as it was. */
#include <string.h>

#include "core/quadtree/layout.h"

static bool reserve_record(pz_quadtree *tree, pz_span label) {
    return pz_slot_reserve(tree) &&
           PZ_ARRAY_RESERVE(tree->memory, tree->labels, label.data ? label.size + 1 : 0);
}

static uint32_t add_label(pz_quadtree *tree, pz_span label) {
    if (!label.data) {
        return NOWHERE;
    }
    size_t offset = tree->labels.count;
    memcpy(tree->labels.items + offset, label.data, label.size);
    tree->labels.items[offset + label.size] = '\0';
    tree->labels.count += label.size + 1;
    return (uint32_t)offset;
}

static pz_status check_item(const pz_quadtree *tree, pz_quadtree_item item) {
    if (!pz_box_holds(tree->bounds, item.position)) {
        return PZ_OUT_OF_BOUNDS;
    }
    size_t slots = tree->records.count;
    if (slots > 0 && item.id <= tree->records.items[slots - 1].id) {
        return PZ_INVALID;
    }
    if (item.label.data &&
        (item.label.size > PZ_QUADTREE_MAX_LABEL || !pz_span_is_text(item.label))) {
        return PZ_INVALID;
    }
    return tree->root.count < PZ_QUADTREE_MAX_POINTS ? PZ_OK : PZ_FULL;
}

pz_status pz_quadtree_insert(pz_quadtree *tree, pz_quadtree_item item) {
    pz_status status = check_item(tree, item);
    if (status != PZ_OK) {
        return status;
    }
    if (!reserve_record(tree, item.label)) {
        return PZ_NO_MEMORY;
    }
    uint32_t slot = (uint32_t)tree->records.count;
    tree->records.items[slot].id = item.id;
    if (!pz_link_point(tree, slot, item.position.x, item.position.y)) {
        return PZ_NO_MEMORY;
    }
    tree->records.items[slot].label = add_label(tree, item.label);
    pz_slot_take(tree);
    return PZ_OK;
}
