/* Ways down the stored tree: to one point's place, or past every node below one. Private to this
 * folder. */
#ifndef PZ_QUADTREE_DESCENT_H
#define PZ_QUADTREE_DESCENT_H

#include "core/quadtree/buckets.h"

static inline bool can_halve(pz_box cell) {
    pz_point centre = pz_box_centre(cell);
    return (cell.min.x < centre.x && centre.x < cell.max.x) ||
           (cell.min.y < centre.y && centre.y < cell.max.y);
}

static inline unsigned quadrant_of(pz_point point, pz_point split) {
    return (point.x >= split.x ? GREATER_X : 0U) | (point.y >= split.y ? GREATER_Y : 0U);
}

/* Looks the edges up, because a processor cannot predict which way a descent turns. */
static inline pz_box quadrant_box(pz_box box, pz_point split, unsigned quadrant) {
    const double xs[] = {box.min.x, split.x, box.max.x};
    const double ys[] = {box.min.y, split.y, box.max.y};
    unsigned column = quadrant % 2;
    unsigned row = quadrant / 2;
    return (pz_box){{xs[column], ys[row]}, {xs[column + 1], ys[row + 1]}};
}

/* A branch may straddle two cache lines. */
static inline void prefetch_branch(const pz_quadtree *tree, const node *parent) {
    pz_prefetch_bytes(&tree->branches.items[parent->branch], sizeof(branch));
}

static inline node *child_towards(const pz_quadtree *tree, const node *parent, pz_point point) {
    prefetch_branch(tree, parent);
    return children_of(tree, parent) + quadrant_of(point, split_of(tree, parent));
}

/* A crowd's children are in the order of ids. */
static inline unsigned child_for_id(const node *crowd, uint64_t id) {
    return (unsigned)(id >> crowd->id_shift) % QUADRANTS;
}

/* Any point in or below a node that has one. */
static inline entry sample_of(const pz_quadtree *tree, const node *any) {
    while (is_branch(any)) {
        any = children_of(tree, any);
        while (any->count == 0) {
            any++;
        }
    }
    return entry_in(tree, any, 0);
}

/* The way to a point's leaf, or else to a crowd that it does not fit into. */
typedef struct {
    node *ancestors[MAX_DEPTH]; /* from the root */
    uint32_t depth;
    node *end;
} place;

static inline bool fits_crowd(const pz_quadtree *tree, const node *crowd, entry point) {
    const record *records = tree->records.items;
    uint64_t differing = records[sample_of(tree, crowd).slot].id ^ records[point.slot].id;
    return is_same_position(split_of(tree, crowd), point.position) &&
           differing >> crowd->id_shift < QUADRANTS;
}

static inline void find_place(pz_quadtree *tree, entry point, place *at) {
    node *here = &tree->root;
    uint32_t depth = 0;
    while (splits_cell(here)) {
        at->ancestors[depth++] = here;
        here = child_towards(tree, here, point.position);
    }
    while (is_crowd(here) && fits_crowd(tree, here, point)) {
        at->ancestors[depth++] = here;
        here = children_of(tree, here) + child_for_id(here, tree->records.items[point.slot].id);
    }
    at->depth = depth;
    at->end = here;
}

/* Passes the nodes below one, parents first, with no regard to their cells. */
typedef struct {
    const pz_quadtree *tree;
    uint32_t depth;
    uint32_t waiting[MAX_DEPTH]; /* a branch times QUADRANTS, plus its next child */
} sweep;

/* Leaves the large stack unset. */
static inline void start_sweep(sweep *way, const pz_quadtree *tree) {
    way->tree = tree;
    way->depth = 0;
}

/* The node that follows `here`, or NULL. */
static inline const node *sweep_on(sweep *way, const node *here, bool into_children) {
    if (into_children && is_branch(here)) {
        way->waiting[way->depth++] = here->branch * QUADRANTS;
    }
    if (way->depth == 0) {
        return NULL;
    }
    uint32_t next = way->waiting[way->depth - 1]++;
    way->depth -= next % QUADRANTS == QUADRANTS - 1;
    return &way->tree->branches.items[next / QUADRANTS].children[next % QUADRANTS];
}

#endif
