/* Moving a point: unlink it as a removal does, and link it again as an insert does. It keeps its
 * slot, and so its id and its label. */
#include "core/quadtree/leaves.h"

static bool is_at(const pz_quadtree *tree, uint32_t slot, pz_point position) {
    pz_point own = tree->records.items[slot].position;
    return own.x == position.x && own.y == position.y && !is_hole(tree, slot);
}

/* The point that is to follow `slot` in the site's ring. A crowded ring is long, but then its
 * points lie close together among the records, so this searches both and stops at the first answer.
 */
static uint32_t successor_in(const pz_quadtree *tree, const site *home, uint32_t slot) {
    const record *records = tree->records.items;
    uint32_t in_ring = home->oldest;
    if (slot > records[in_ring].earlier) {
        return in_ring;
    }
    for (uint32_t gap = 1; in_ring < slot; gap++, in_ring = records[in_ring].later) {
        if (is_at(tree, slot + gap, home->position)) {
            return slot + gap;
        }
        if (is_at(tree, slot - gap, home->position)) {
            return records[slot - gap].later;
        }
    }
    return in_ring;
}

static void link_at(pz_quadtree *tree, const place *at, uint32_t slot, pz_point position) {
    record *point = &tree->records.items[slot];
    point->position = position;
    if (at->match != NOWHERE) {
        point->later = successor_in(tree, &tree->sites.items[at->match], slot);
    }
    pz_link_point(tree, at, slot);
}

pz_status pz_move_point(pz_quadtree *tree, pz_quadtree_move *move) {
    uint32_t slot = pz_slot_of_id(tree, move->id);
    if (slot == NOWHERE) {
        return PZ_INVALID;
    }
    if (!pz_box_holds(tree->bounds, move->position)) {
        return PZ_OUT_OF_BOUNDS;
    }
    pz_point from = tree->records.items[slot].position;
    place at;
    find_place(tree, from, &at);
    if (!pz_reserve_unlink(tree, &at)) {
        return PZ_NO_MEMORY;
    }
    pz_unlink_point(tree, &at, slot);
    find_place(tree, move->position, &at);
    if (!pz_reserve_link(tree, &at, move->position)) {
        find_place(tree, from, &at);
        link_at(tree, &at, slot, from);
        return PZ_NO_MEMORY;
    }
    link_at(tree, &at, slot, move->position);
    move->position = from;
    return PZ_OK;
}

void pz_move_point_back(pz_quadtree *tree, pz_quadtree_move move) {
    uint32_t slot = pz_slot_of_id(tree, move.id);
    place at;
    find_place(tree, tree->records.items[slot].position, &at);
    pz_unlink_point(tree, &at, slot);
    find_place(tree, move.position, &at);
    link_at(tree, &at, slot, move.position);
}
