/* The nodes that callers see, worked out as they are visited. Down to a bucket they are the stored
 * ones. Below that, a copy of the bucket's positions is sorted into quadrants at each level. */
#include "core/quadtree/nodes.h"

#include <string.h>

#include "core/quadtree/area.h"
#include "core/quadtree/descent.h"

typedef struct {
    pz_box cell;
    const node *stored; /* or NULL, if its points are a run of the walk's `positions` */
    uint32_t first, count;
    bool is_only_child;
} subtree;

/* A branch on the way from the root to the present node. There is a stack of them, so it is small.
 */
typedef struct {
    pz_box cell;
    union {
        uint32_t branch;         /* if it is stored */
        uint8_t ends[QUADRANTS]; /* or else, of its children's runs */
    };
    uint8_t first; /* of those runs */
    bool is_stored;
    uint8_t next_quadrant;
} frame;

typedef struct {
    const pz_quadtree *tree;
    pz_point positions[BUCKET_POINTS];
    uint32_t depth;
    frame stack[MAX_DEPTH];
} walk;

static void copy_positions(const pz_quadtree *tree, const node *leaf, pz_point *positions) {
    prefetch_bucket(tree, leaf);
    for (uint32_t i = 0; i < leaf->count; i++) {
        positions[i] = entry_in(tree, leaf, i).position;
    }
}

/* Stops counting at `enough`. */
static uint32_t count_distinct(const pz_point *positions, uint32_t count, uint32_t enough) {
    uint32_t distinct = 0;
    for (uint32_t i = 0; i < count && distinct < enough; i++) {
        uint32_t first = 0;
        while (!is_same_position(positions[first], positions[i])) {
            first++;
        }
        distinct += first == i;
    }
    return distinct;
}

static uint32_t count_distinct_below(const pz_quadtree *tree, const node *top, uint32_t enough) {
    uint32_t distinct = 0;
    pz_point positions[BUCKET_POINTS] = {0};
    sweep way;
    start_sweep(&way, tree);
    for (const node *here = top; here && distinct < enough;
         here = sweep_on(&way, here, !is_crowd(here))) {
        if (is_branch(here)) {
            distinct += is_crowd(here);
        } else {
            copy_positions(tree, here, positions);
            distinct += count_distinct(positions, here->count, enough - distinct);
        }
    }
    return distinct;
}

static bool is_shown_as_leaf(const walk *way, const subtree *here) {
    uint32_t too_many = way->tree->capacity + 1;
    if (here->count < too_many || !can_halve(here->cell)) {
        return true;
    }
    /* An only child has its parent's positions, so a long chain is not counted again and again. */
    if (here->is_only_child) {
        return false;
    }
    if (here->stored) {
        return count_distinct_below(way->tree, here->stored, too_many) < too_many;
    }
    return count_distinct(&way->positions[here->first], here->count, too_many) < too_many;
}

/* Moves the points that are on the lesser side of a split line to the front, with no branch to
 * mispredict, and returns where they end. */
static inline uint8_t partition(pz_point *positions, unsigned first, unsigned end, pz_point centre,
                                unsigned side) {
    unsigned lesser = first;
    for (unsigned i = first; i < end; i++) {
        pz_point each = positions[i];
        positions[i] = positions[lesser];
        positions[lesser] = each;
        lesser += !(quadrant_of(each, centre) & side);
    }
    return (uint8_t)lesser;
}

static void enter(walk *way, const subtree *parent) {
    frame *entered = &way->stack[way->depth++];
    if (parent->stored) {
        *entered = (frame){parent->cell, .branch = parent->stored->branch, .is_stored = true};
        return;
    }
    pz_point centre = pz_box_centre(parent->cell);
    uint8_t first = (uint8_t)parent->first;
    uint8_t end = (uint8_t)(first + parent->count);
    uint8_t middle = partition(way->positions, first, end, centre, GREATER_Y);
    *entered = (frame){parent->cell, .first = first};
    entered->ends[0] = partition(way->positions, first, middle, centre, GREATER_X);
    entered->ends[1] = middle;
    entered->ends[2] = partition(way->positions, middle, end, centre, GREATER_X);
    entered->ends[3] = end;
}

static subtree child_of(const pz_quadtree *tree, const frame *parent, unsigned quadrant) {
    subtree child = {quadrant_box(parent->cell, pz_box_centre(parent->cell), quadrant)};
    uint32_t total = 0;
    if (parent->is_stored) {
        const node *children = tree->branches.items[parent->branch].children;
        child.stored = &children[quadrant];
        child.count = child.stored->count;
        total = children[0].count + children[1].count + children[2].count + children[3].count;
    } else {
        child.first = quadrant > 0 ? parent->ends[quadrant - 1] : parent->first;
        child.count = parent->ends[quadrant] - child.first;
        total = (uint32_t)(parent->ends[QUADRANTS - 1] - parent->first);
    }
    child.is_only_child = child.count == total;
    return child;
}

/* Moves to the next node that has points and that the area, if any, touches. */
static bool advance(walk *way, const pz_area *area, subtree *here) {
    for (; way->depth > 0; way->depth--) {
        frame *parent = &way->stack[way->depth - 1];
        while (parent->next_quadrant < QUADRANTS) {
            *here = child_of(way->tree, parent, parent->next_quadrant++);
            if (here->count > 0 && (!area || pz_area_touches(area, here->cell))) {
                return true;
            }
        }
    }
    return false;
}

void pz_quadtree_visit(const pz_quadtree *tree, const pz_region *region,
                       pz_quadtree_visitor *visitor, void *context) {
    const pz_area searched = region ? pz_area_of(tree->metric, region) : (pz_area){0};
    const pz_area *area = region ? &searched : NULL;
    walk way; /* its large stack stays unset */
    way.tree = tree;
    way.depth = 0;
    memset(way.positions, 0, sizeof way.positions);
    subtree here = {tree->bounds, &tree->root, .count = tree->root.count};
    for (bool more = !area || pz_area_touches(area, here.cell); more;) {
        if (here.stored && !is_branch(here.stored)) {
            copy_positions(tree, here.stored, way.positions);
            here.stored = NULL;
        }
        pz_quadtree_node visited = {here.cell, way.depth, here.count,
                                    is_shown_as_leaf(&way, &here)};
        pz_quadtree_next next = visitor(&visited, context);
        if (next == PZ_QUADTREE_DESCEND && !visited.leaf) {
            enter(&way, &here);
        }
        more = next != PZ_QUADTREE_STOP && advance(&way, area, &here);
    }
}
