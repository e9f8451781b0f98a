/* Adding a point: find its leaf, reserve all the memory that it can need, and only then change
 * anything, so that a failure leaves the tree as it was. */
#include <string.h>

#include "core/quadtree/leaves.h"

/* Two close points can make a chain of 2,000 branches, so the count of points does not bound the
 * nodes. This is 1 GB of them: twice what the most points need when they lie along a line. */
enum { MAX_NODES = 1 << 26 };

/* Whether either side can be halved. A leaf that cannot split then has four positions at most, its
 * corners, so no leaf grows long enough to make inserts slow. */
static bool can_halve(pz_box cell) {
    pz_point centre = pz_box_centre(cell);
    return (cell.min.x < centre.x && centre.x < cell.max.x) ||
           (cell.min.y < centre.y && centre.y < cell.max.y);
}

static bool all_in_quadrant(const pz_quadtree *tree, const node *leaf, pz_point centre,
                            unsigned quadrant) {
    const site *sites = &tree->sites.items[leaf->first];
    for (uint32_t i = 0; i < leaf->size; i++) {
        if (quadrant_of(sites[i].position, centre) != quadrant) {
            return false;
        }
    }
    return true;
}

/* How often the leaf must split to take the point: until its sites fall in different quadrants, or
 * it is too small. */
static inline uint32_t count_splits(pz_quadtree *tree, const place *at, pz_point point) {
    const node *leaf = leaf_of(tree, at);
    if (at->match != NOWHERE || leaf->size < tree->capacity) {
        return 0;
    }
    uint32_t splits = 0;
    pz_box cell = at->cell;
    for (bool crowded = true; crowded && can_halve(cell); splits++) {
        pz_point centre = pz_box_centre(cell);
        unsigned quadrant = quadrant_of(point, centre);
        crowded = all_in_quadrant(tree, leaf, centre, quadrant);
        cell = quadrant_box(cell, centre, quadrant);
    }
    return splits;
}

static inline bool reserve_nodes(pz_quadtree *tree, const place *at, uint32_t splits) {
    size_t nodes = (size_t)splits * QUADRANTS;
    return tree->nodes.count + nodes <= MAX_NODES &&
           reserve_sites(tree, leaf_of(tree, at)->size + 1U) &&
           PZ_ARRAY_RESERVE(tree->memory, tree->nodes, nodes) &&
           PZ_ARRAY_RESERVE(tree->memory, tree->levels, splits);
}

static bool reserve_record(pz_quadtree *tree, pz_span label) {
    return pz_slot_reserve(tree) &&
           PZ_ARRAY_RESERVE(tree->memory, tree->labels, label.data ? label.size + 1 : 0);
}

static void add_site(pz_quadtree *tree, node *leaf, site added) {
    if (leaf->size == 0) {
        leaf->first = take_bucket(tree, 1);
        tree->node_count += leaf != &tree->root;
    } else {
        refit_bucket(tree, leaf, leaf->size + 1U);
    }
    append_site(tree, leaf, added);
}

/* Links a point into the site's ring, before the one that its record names as `later`. */
static void join_site(pz_quadtree *tree, site *home, uint32_t slot) {
    record *records = tree->records.items;
    uint32_t later = records[slot].later;
    records[slot].earlier = records[later].earlier;
    records[records[slot].earlier].later = slot;
    records[later].earlier = slot;
    home->oldest = slot < home->oldest ? slot : home->oldest;
    home->count++;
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

static void add_to_leaf(pz_quadtree *tree, const place *at, uint32_t slot) {
    record *point = &tree->records.items[slot];
    tree->root.count++;
    for (uint32_t i = 0; i < at->depth; i++) {
        tree->nodes.items[at->path[i]].count++;
    }
    /* The bucket is seldom in the cache. Writing it last, without reading it, avoids a stall. */
    if (at->match == NOWHERE) {
        point->earlier = point->later = slot;
        add_site(tree, leaf_of(tree, at), (site){point->position, slot, 1});
    } else {
        join_site(tree, &tree->sites.items[at->match], slot);
    }
}

static uint32_t take_children(pz_quadtree *tree) {
    uint32_t first = tree->free_children;
    if (first == NOWHERE) {
        first = (uint32_t)tree->nodes.count;
        tree->nodes.count += QUADRANTS;
    } else {
        tree->free_children = tree->nodes.items[first].first;
    }
    return first;
}

static void count_branch(pz_quadtree *tree, uint32_t depth) {
    if (depth == tree->levels.count) {
        tree->levels.items[tree->levels.count++] = 0;
    }
    tree->levels.items[depth]++;
}

/* Makes the leaf a branch, and deals its sites out to new leaves. */
static void split(pz_quadtree *tree, node *leaf, pz_point centre) {
    const site *sites = &tree->sites.items[leaf->first];
    uint32_t sizes[QUADRANTS] = {0};
    for (uint32_t i = 0; i < leaf->size; i++) {
        sizes[quadrant_of(sites[i].position, centre)]++;
    }
    uint32_t first = take_children(tree);
    node *children = &tree->nodes.items[first];
    for (unsigned quadrant = 0; quadrant < QUADRANTS; quadrant++) {
        bool exists = sizes[quadrant] > 0;
        children[quadrant] = (node){.first = exists ? take_bucket(tree, sizes[quadrant]) : 0};
        tree->node_count += exists;
    }
    for (uint32_t i = 0; i < leaf->size; i++) {
        node *child = &children[quadrant_of(sites[i].position, centre)];
        append_site(tree, child, sites[i]);
        child->count = (child->count + sites[i].count) & COUNT_MASK;
    }
    release_bucket(tree, leaf);
    *leaf = (node){.first = first, .count = leaf->count, .is_branch = true};
}

/* Each split but the last leaves all the sites with the point, in one child. */
static void split_towards(pz_quadtree *tree, const place *at, pz_point point, uint32_t splits) {
    node *leaf = leaf_of(tree, at);
    pz_box cell = at->cell;
    for (uint32_t i = 0; i < splits; i++) {
        pz_point centre = pz_box_centre(cell);
        unsigned quadrant = quadrant_of(point, centre);
        split(tree, leaf, centre);
        count_branch(tree, at->depth + i);
        leaf = &tree->nodes.items[leaf->first + quadrant];
        cell = quadrant_box(cell, centre, quadrant);
    }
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
    place at;
    find_place(tree, item.position, &at);
    uint32_t splits = count_splits(tree, &at, item.position);
    if (!reserve_record(tree, item.label) || !reserve_nodes(tree, &at, splits)) {
        return PZ_NO_MEMORY;
    }
    uint32_t slot = pz_slot_take(tree);
    uint32_t later = at.match == NOWHERE ? slot : tree->sites.items[at.match].oldest;
    tree->records.items[slot] =
        (record){item.position, item.id, add_label(tree, item.label), .later = later};
    add_to_leaf(tree, &at, slot);
    split_towards(tree, &at, item.position, splits);
    return PZ_OK;
}

bool pz_reserve_link(pz_quadtree *tree, const place *at, pz_point position) {
    return reserve_nodes(tree, at, count_splits(tree, at, position));
}

void pz_link_point(pz_quadtree *tree, const place *at, uint32_t slot) {
    pz_point position = tree->records.items[slot].position;
    uint32_t splits = count_splits(tree, at, position);
    add_to_leaf(tree, at, slot);
    split_towards(tree, at, position, splits);
}

void pz_refill_newest_hole(pz_quadtree *tree) {
    uint32_t slot = pz_slot_refill(tree);
    place at;
    find_place(tree, tree->records.items[slot].position, &at);
    pz_link_point(tree, &at, slot);
}
