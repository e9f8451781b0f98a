/* One walk over the touched nodes, with a stack of its own, serves visitors and searches. */
#include "core/quadtree/search.h"

#include "core/quadtree/area.h"
#include "core/quadtree/layout.h"

/* A branch on the way from the root to the present node. */
typedef struct {
    pz_box cell;
    uint32_t children;
    unsigned next_quadrant;
} frame;

typedef struct {
    const pz_quadtree *tree;
    pz_area area;
    pz_region flat; /* the area if it is flat, or else everything: the inner loop tests only this */
    node here;
    pz_box cell;
    uint32_t depth;
    frame stack[MAX_DEPTH];
} walk;

/* Starts at the root, and returns whether the region touches it. Leaves the large stack unset. */
static bool start_walk(walk *way, const pz_quadtree *tree, const pz_region *region) {
    way->tree = tree;
    way->area = pz_area_of(tree->metric, region);
    way->flat = way->area.shape == PZ_AREA_FLAT ? *region : pz_region_box(tree->bounds);
    way->here = tree->root;
    way->cell = tree->bounds;
    way->depth = 0;
    return pz_area_touches(&way->area, tree->bounds);
}

/* Moves to the branch's next child that exists and is touched, if it has one. */
static inline bool next_child(walk *way, frame *branch) {
    pz_point centre = pz_box_centre(branch->cell);
    while (branch->next_quadrant < QUADRANTS) {
        unsigned quadrant = branch->next_quadrant++;
        way->here = way->tree->nodes.items[branch->children + quadrant];
        way->cell = quadrant_box(branch->cell, centre, quadrant);
        if (way->here.count > 0 && pz_region_touches(&way->flat, way->cell)) {
            return true;
        }
    }
    return false;
}

static inline bool next_node(walk *way, bool into_children) {
    if (into_children && way->here.is_branch) {
        way->stack[way->depth++] = (frame){.cell = way->cell, .children = way->here.first};
    }
    for (; way->depth > 0; way->depth--) {
        if (next_child(way, &way->stack[way->depth - 1])) {
            return true;
        }
    }
    return false;
}

/* Moves to the next node that the area touches, and returns false if there is none. */
static inline bool advance(walk *way, bool into_children) {
    bool more = next_node(way, into_children);
    while (more && way->area.shape != PZ_AREA_FLAT && !pz_area_touches(&way->area, way->cell)) {
        more = next_node(way, false);
    }
    return more;
}

void pz_quadtree_visit(const pz_quadtree *tree, const pz_region *region,
                       pz_quadtree_visitor *visitor, void *context) {
    pz_region everywhere = pz_region_box(tree->bounds);
    walk way;
    for (bool more = start_walk(&way, tree, region ? region : &everywhere); more;) {
        pz_quadtree_node visited = {way.cell, way.depth, way.here.count, !way.here.is_branch};
        pz_quadtree_next next = visitor(&visited, context);
        more = next != PZ_QUADTREE_STOP && advance(&way, next == PZ_QUADTREE_DESCEND);
    }
}

/* Adds the points after the site's first. */
static uint32_t *add_coincident_points(const pz_quadtree *tree, const site *found, uint32_t *end) {
    uint32_t slot = found->oldest;
    for (uint32_t i = 1; i < found->count; i++) {
        slot = tree->records.items[slot].later;
        *end++ = slot;
    }
    return end;
}

static bool make_room(pz_quadtree_hits *hits, uint32_t more) {
    size_t needed = hits->count + more;
    return needed <= hits->capacity ||
           pz_array_grow(hits->memory, &hits->ranks, &hits->capacity, needed, sizeof *hits->ranks);
}

/* As `pz_box_holds`, but with no branch to mispredict along the box's edge. */
static inline bool is_within(pz_box box, pz_point point) {
    int sides = (point.x >= box.min.x) + (point.x <= box.max.x) + (point.y >= box.min.y) +
                (point.y <= box.max.y);
    return sides == 4;
}

/* The site is written, and kept only if it is a hit. */
static inline uint32_t *add_if_hit(const pz_quadtree *tree, const site *candidate, bool is_hit,
                                   uint32_t *end) {
    *end = candidate->oldest;
    end += is_hit;
    return candidate->count > 1 && is_hit ? add_coincident_points(tree, candidate, end) : end;
}

/* Adds the slots of the leaf's hits. A flat region has a loop of its own, free of calls. */
static bool search_leaf(const pz_quadtree *tree, node leaf, const pz_area *area,
                        pz_quadtree_hits *hits) {
    if (!make_room(hits, leaf.count)) {
        return false;
    }
    uint32_t *end = hits->ranks + hits->count;
    const site *sites = &tree->sites.items[leaf.first];
    if (area->shape == PZ_AREA_FLAT) {
        const pz_region region = area->region;
        for (const site *each = sites; each < sites + leaf.size; each++) {
            bool is_hit = region.is_circle ? pz_region_holds(&region, each->position)
                                           : is_within(region.box, each->position);
            end = add_if_hit(tree, each, is_hit, end);
        }
    } else {
        for (const site *each = sites; each < sites + leaf.size; each++) {
            end = add_if_hit(tree, each, pz_area_holds(area, each->position), end);
        }
    }
    hits->count = (size_t)(end - hits->ranks);
    return true;
}

/* Leaves are read this many at a time, so that their sites arrive while the walk goes on. */
enum { LEAVES_AHEAD = 32 };

pz_status pz_quadtree_search(const pz_quadtree *tree, const pz_region *region,
                             pz_quadtree_hits *hits) {
    hits->count = 0;
    size_t searched = 0;
    walk way;
    for (bool more = start_walk(&way, tree, region) && tree->root.count > 0; more;) {
        node leaves[LEAVES_AHEAD];
        size_t count = 0;
        for (; more && count < LEAVES_AHEAD; more = advance(&way, true)) {
            if (!way.here.is_branch) {
                prefetch_sites(tree, way.here);
                leaves[count++] = way.here;
            }
        }
        for (size_t i = 0; i < count; i++) {
            if (!pz_may_continue(hits->memory, searched++) ||
                !search_leaf(tree, leaves[i], &way.area, hits)) {
                return PZ_NO_MEMORY;
            }
        }
    }
    for (size_t i = 0; has_holes(tree) && i < hits->count; i++) {
        hits->ranks[i] = pz_slot_to_rank(tree, hits->ranks[i]);
    }
    return PZ_OK;
}
