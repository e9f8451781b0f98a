/* Creating and destroying a quadtree, and what can be read from it without a search. */
#include "core/quadtree/buckets.h"

static pz_status check_side(char axis, double min, double max, pz_error *error) {
    if (isfinite(min) && isfinite(max) && min < max) {
        return PZ_OK;
    }
    return pz_fail(error, PZ_INVALID,
                   "bounds are [min_x, min_y, max_x, max_y], so min_%c (%.15g) must be less than "
                   "max_%c (%.15g)",
                   axis, min, axis, max);
}

pz_status pz_quadtree_check_bounds(pz_box bounds, pz_error *error) {
    pz_status status = check_side('x', bounds.min.x, bounds.max.x, error);
    return status == PZ_OK ? check_side('y', bounds.min.y, bounds.max.y, error) : status;
}

pz_quadtree pz_empty_tree_like(const pz_quadtree *model) {
    return (pz_quadtree){model->memory, model->bounds, model->capacity, model->metric};
}

pz_status pz_quadtree_create(pz_allocator *memory, pz_box bounds, uint32_t capacity,
                             pz_quadtree **created) {
    return pz_quadtree_create_with_metric(memory, bounds, capacity, PZ_METRIC_PLANE, created);
}

pz_status pz_quadtree_create_with_metric(pz_allocator *memory, pz_box bounds, uint32_t capacity,
                                         pz_metric metric, pz_quadtree **created) {
    bool fits_metric = metric == PZ_METRIC_PLANE || (pz_box_holds(PZ_WHOLE_EARTH, bounds.min) &&
                                                     pz_box_holds(PZ_WHOLE_EARTH, bounds.max));
    if (pz_quadtree_check_bounds(bounds, NULL) != PZ_OK || !fits_metric || capacity == 0 ||
        capacity > PZ_QUADTREE_MAX_CAPACITY) {
        return PZ_INVALID;
    }
    pz_quadtree *tree = pz_allocate(memory, 1, sizeof *tree);
    if (!tree) {
        return PZ_NO_MEMORY;
    }
    *tree = (pz_quadtree){memory, bounds, capacity, metric};
    *created = tree;
    return PZ_OK;
}

void pz_quadtree_clear(pz_quadtree *tree) {
    pz_free(tree->memory, tree->branches.items);
    pz_free(tree->memory, tree->blocks.items);
    pz_free(tree->memory, tree->pages.items);
    pz_free(tree->memory, tree->records.items);
    pz_free(tree->memory, tree->labels.items);
    *tree = pz_empty_tree_like(tree);
}

void pz_quadtree_destroy(pz_quadtree *tree) {
    if (tree) {
        pz_quadtree_clear(tree);
        pz_free(tree->memory, tree);
    }
}

pz_box pz_quadtree_bounds(const pz_quadtree *tree) {
    return tree->bounds;
}

uint32_t pz_quadtree_capacity(const pz_quadtree *tree) {
    return tree->capacity;
}

pz_metric pz_quadtree_metric(const pz_quadtree *tree) {
    return tree->metric;
}

uint32_t pz_quadtree_count(const pz_quadtree *tree) {
    return tree->root.count;
}

uint32_t pz_quadtree_longest_descent(const pz_quadtree *tree) {
    return tree->longest_descent;
}

size_t pz_quadtree_stored_size(const pz_quadtree *tree) {
    return tree->root.count + (tree->branches.count - tree->free_branches.count) * QUADRANTS;
}

/* Callers mostly read points in order, but their positions are spread over all the pages. */
static void prefetch_later_position(const pz_quadtree *tree, uint32_t slot) {
    enum { AHEAD = 16 };
    if (slot + AHEAD < tree->records.count && !is_hole(tree, slot + AHEAD)) {
        uint32_t address = tree->records.items[slot + AHEAD].address;
        pz_prefetch(&tree->pages.items[address / PAGE_POINTS].positions[address % PAGE_POINTS]);
    }
}

pz_quadtree_item pz_quadtree_item_at(const pz_quadtree *tree, uint32_t rank) {
    uint32_t slot = pz_slot_of_rank(tree, rank);
    prefetch_later_position(tree, slot);
    const record *point = &tree->records.items[slot];
    pz_quadtree_item item = {.id = point->id, .position = position_of(tree, slot)};
    if (point->label != NOWHERE) {
        item.label = pz_span_of(tree->labels.items + point->label);
    }
    return item;
}
