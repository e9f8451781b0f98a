/* A search walks down to the leaves that its area touches, and asks for their pages. It reads them
 * only later, once they have had time to arrive. */
#include "core/quadtree/search.h"

#include <string.h>

#include "core/quadtree/area.h"
#include "core/quadtree/descent.h"

/* Sets of quadrants have a bit for each. */
enum { WEST = 1 << 0 | 1 << GREATER_Y, EAST = WEST << GREATER_X };
enum { SOUTH = 1 << 0 | 1 << GREATER_X, NORTH = SOUTH << GREATER_Y };

static inline unsigned first_quadrant_in(unsigned set) {
    static const uint8_t lowest_bit[] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};
    return lowest_bit[set];
}

/* A branch that has touched children left. */
typedef struct {
    pz_box cell;
    uint32_t branch;
    unsigned waiting; /* the set of their quadrants */
} frame;

/* A leaf to be scanned, or any node whose points are all hits. */
typedef struct {
    const node *top;
    bool is_inside;
} part;

typedef struct {
    const pz_quadtree *tree;
    pz_area area;
    bool is_box; /* on the plane */
    const node *here;
    pz_box cell;
    size_t steps; /* the nodes passed so far */
    uint32_t depth;
    frame stack[MAX_DEPTH];
} walk;

/* Leaves the large stack unset. */
static void start_walk(walk *way, const pz_quadtree *tree, const pz_region *region) {
    way->tree = tree;
    way->area = pz_area_of(tree->metric, region);
    way->is_box = way->area.shape == PZ_AREA_FLAT && !region->is_circle;
    way->here = pz_area_touches(&way->area, tree->bounds) ? &tree->root : NULL;
    way->cell = tree->bounds;
    way->steps = 0;
    way->depth = 0;
}

static inline unsigned touched_quadrants(const walk *way, pz_point split) {
    if (way->is_box) {
        pz_box box = way->area.region.box;
        return ((box.min.x < split.x) * WEST | (box.max.x >= split.x) * EAST) &
               ((box.min.y < split.y) * SOUTH | (box.max.y >= split.y) * NORTH);
    }
    unsigned touched = 0;
    for (unsigned quadrant = 0; quadrant < QUADRANTS; quadrant++) {
        pz_box cell = quadrant_box(way->cell, split, quadrant);
        touched |= (unsigned)pz_area_touches(&way->area, cell) << quadrant;
    }
    return touched;
}

static inline void enter(walk *way) {
    prefetch_branch(way->tree, way->here);
    unsigned touched = touched_quadrants(way, split_of(way->tree, way->here));
    way->stack[way->depth] = (frame){way->cell, way->here->branch, touched};
    way->depth += touched != 0;
    /* If the way forks here, the waits for its branches can overlap. */
    bool forks = (touched & (touched - 1)) != 0;
    for (unsigned left = touched; forks && left; left &= left - 1) {
        const node *child = children_of(way->tree, way->here) + first_quadrant_in(left);
        if (is_branch(child)) {
            prefetch_branch(way->tree, child);
        }
    }
}

static inline void advance(walk *way) {
    if (way->depth == 0) {
        way->here = NULL;
        return;
    }
    frame *top = &way->stack[way->depth - 1];
    const branch *parent = &way->tree->branches.items[top->branch];
    unsigned quadrant = first_quadrant_in(top->waiting);
    way->here = &parent->children[quadrant];
    way->cell = quadrant_box(top->cell, parent->split, quadrant);
    way->steps++;
    top->waiting &= top->waiting - 1;
    way->depth -= top->waiting == 0;
}

/* Fills `parts` with up to `room` more, and returns how many. None means the end. */
static size_t find_parts(walk *way, part *parts, size_t room) {
    size_t count = 0;
    for (; way->here && count < room; advance(way)) {
        const node *here = way->here;
        if (!is_branch(here)) {
            prefetch_bucket(way->tree, here);
            parts[count++] = (part){here};
        } else if (is_crowd(here)) {
            parts[count] = (part){here, true};
            count += pz_area_holds(&way->area, split_of(way->tree, here));
        } else if (pz_area_covers(&way->area, way->cell)) {
            parts[count++] = (part){here, true};
        } else {
            enter(way);
        }
    }
    return count;
}

static uint32_t *add_all(const pz_quadtree *tree, const node *top, uint32_t *end) {
    page spare;
    sweep way;
    start_sweep(&way, tree);
    for (const node *here = top; here; here = sweep_on(&way, here, true)) {
        for (uint32_t number = 0; !is_branch(here) && number < pages_for(here->count); number++) {
            uint32_t count = points_on_page(here, number);
            memcpy(end, read_page(tree, here, number, &spare)->slots, count * sizeof *end);
            end += count;
        }
    }
    return end;
}

static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

/* Each slot is written, and kept only if it is a hit, so there is no branch to mispredict. The
 * least distance to an edge takes fewer instructions than four comparisons, and has an exact sign.
 */
static inline uint32_t *scan_for_box(const page *points, uint32_t count, pz_box box,
                                     uint32_t *end) {
    for (uint32_t i = 0; i < count; i++) {
        pz_point each = points->positions[i];
        *end = points->slots[i];
        double to_side = lesser(each.x - box.min.x, box.max.x - each.x);
        double to_end = lesser(each.y - box.min.y, box.max.y - each.y);
        end += lesser(to_side, to_end) >= 0;
    }
    return end;
}

static inline uint32_t *scan_for_area(const page *points, uint32_t count, const pz_area *area,
                                      uint32_t *end) {
    for (uint32_t i = 0; i < count; i++) {
        *end = points->slots[i];
        end += pz_area_holds(area, points->positions[i]);
    }
    return end;
}

static uint32_t *add_hits(const walk *way, const node *leaf, uint32_t *end) {
    page spare;
    for (uint32_t number = 0; number < pages_for(leaf->count); number++) {
        const page *points = read_page(way->tree, leaf, number, &spare);
        uint32_t count = points_on_page(leaf, number);
        end = way->is_box ? scan_for_box(points, count, way->area.region.box, end)
                          : scan_for_area(points, count, &way->area, end);
    }
    return end;
}

static bool add_part(const walk *way, part next, pz_quadtree_hits *hits) {
    size_t needed = hits->count + next.top->count;
    if (needed > hits->capacity &&
        !pz_array_grow(hits->memory, &hits->ranks, &hits->capacity, needed, sizeof *hits->ranks)) {
        return false;
    }
    if (next.top->count > 0) {
        uint32_t *end = hits->ranks + hits->count;
        end = next.is_inside ? add_all(way->tree, next.top, end) : add_hits(way, next.top, end);
        hits->count = (size_t)(end - hits->ranks);
    }
    return true;
}

/* More leaves than a processor can keep loading at once. */
enum { PARTS_AHEAD = 16 };

pz_status pz_quadtree_search(const pz_quadtree *tree, const pz_region *region,
                             pz_quadtree_hits *hits) {
    hits->count = 0;
    walk way;
    start_walk(&way, tree, region);
    part parts[PARTS_AHEAD];
    for (size_t round = 0; way.here;) {
        size_t count = find_parts(&way, parts, PARTS_AHEAD);
        for (size_t i = 0; i < count; i++) {
            if (!pz_may_continue(hits->memory, round++) || !add_part(&way, parts[i], hits)) {
                return PZ_NO_MEMORY;
            }
        }
    }
    for (size_t i = 0; has_holes(tree) && i < hits->count; i++) {
        hits->ranks[i] = pz_slot_to_rank(tree, hits->ranks[i]);
    }
    return PZ_OK;
}

size_t pz_quadtree_search_size(const pz_quadtree *tree, const pz_region *region, size_t most) {
    walk way;
    start_walk(&way, tree, region);
    size_t points = 0;
    for (part next; points + way.steps <= most && find_parts(&way, &next, 1) > 0;) {
        points += next.top->count;
    }
    return points + way.steps <= most ? points + way.steps : pz_quadtree_stored_size(tree);
}
