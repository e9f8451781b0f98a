/* How a quadtree lies in memory. Private to this folder.
 *
 * Three arrays refer to one another by 32-bit index. `nodes` is the tree, with the four children of
 * a branch side by side and no bounds stored: a descent works them out. `sites` holds the distinct
 * positions of each leaf side by side in a bucket, so a search reads them in one sweep. `records`
 * holds the points in the order of their ids, and is read only for a search's hits.
 *
 * A point's slot is its index in `records`. A removal leaves a hole there, so that no other point
 * moves; a rank is a slot less the holes before it. */
#ifndef PZ_QUADTREE_LAYOUT_H
#define PZ_QUADTREE_LAYOUT_H

#include "core/base/array.h"
#include "core/quadtree/quadtree.h"

/* A quadrant's number is the sum of the sides on which it is the greater. */
enum { GREATER_X = 1, GREATER_Y = 2, QUADRANTS = 4 };

/* The widest bounds, 2^1025, reach the least width, 2^-1074, in 2,099 halvings. Rounding a centre
 * can add a few. */
enum { MAX_DEPTH = 2112 };

/* A bucket has room for 1, 2, 4 ... sites. The largest takes a full leaf and one site more. */
enum { BUCKET_CLASSES = 12 };
_Static_assert(1 << (BUCKET_CLASSES - 1) > PZ_QUADTREE_MAX_CAPACITY, "a full leaf must fit");

#define NOWHERE UINT32_MAX

/* The bits of a node's count. */
#define COUNT_MASK 0x7FFFFFFFU

enum { FILTER_WORDS = 3 };

/* One with no points stands for a child that does not exist. */
typedef struct {
    uint32_t first;      /* of its children if it is a branch, or else of its sites */
    unsigned count : 31; /* of the points in and below it: a leaf's sites add up to this */
    unsigned is_branch : 1;
    uint16_t size; /* a leaf's sites */
    /* A Bloom filter of a leaf's positions, so that most inserts need not load its bucket. A
     * removal leaves its bits set. */
    uint16_t filter[FILTER_WORDS];
} node;

/* A position and the points that share it. */
typedef struct {
    pz_point position;
    uint32_t oldest; /* the slot of its first point; in a free bucket, the next free bucket */
    uint32_t count;
} site;

typedef struct {
    pz_point position; /* as it was given: 0 and -0 share a site */
    uint64_t id;
    uint32_t label; /* its offset in `labels`, or NOWHERE */
    /* Slots: the points of a site form a ring, in the order of ids. A hole keeps all but `earlier`,
     * which is the hole that was made before it. */
    uint32_t earlier, later;
} record;

enum { SLOTS_IN_BLOCK = 64 };

/* The holes in a run of slots. The blocks form a Fenwick tree: number n, from 1, sums as many
 * blocks as the lowest set bit of n, ending with itself. */
typedef struct {
    uint64_t holes; /* a bit for each slot */
    uint32_t sum;
} block;

struct pz_quadtree {
    pz_allocator *memory;
    pz_box bounds;
    uint32_t capacity;
    pz_metric metric;
    uint32_t node_count; /* of those that exist */
    /* The branches at each depth that has any, so as many as the depth. */
    PZ_ARRAY(uint32_t) levels;

    node root;
    PZ_ARRAY(node) nodes;
    uint32_t free_children; /* a list of unused fours, linked by `first` and ending in NOWHERE */

    PZ_ARRAY(site) sites;
    uint32_t free_buckets[BUCKET_CLASSES]; /* a list for each class, ending in NOWHERE */

    PZ_ARRAY(record) records; /* the points and the holes */
    uint32_t newest_hole;     /* if there are any */
    PZ_ARRAY(block) blocks;
    PZ_ARRAY(char) labels; /* each ends in a NUL */
};

/* quadtree.c */
pz_quadtree pz_empty_tree_like(const pz_quadtree *model);

/* bulk.c. Loads the nodes above up to a batch of points into the cache. */
enum { BATCH_SIZE = 32 }; /* more than the loads that a processor keeps under way */
void pz_prefetch_paths(const pz_quadtree *tree, const pz_quadtree_item *batch, size_t count);

/* remove.c. A removal is these two steps. The first fails as `pz_quadtree_remove` does. */
pz_status pz_make_hole(pz_quadtree *tree, uint64_t id);
void pz_pack_if_sparse(pz_quadtree *tree);

/* remove.c and insert.c. These undo an insert and `pz_make_hole`, and reserve no memory. */
void pz_drop_last_point(pz_quadtree *tree);
void pz_refill_newest_hole(pz_quadtree *tree);

/* slots.c. The conversions are O(1) without holes, and O(log count) with them. */
uint32_t pz_slot_to_rank(const pz_quadtree *tree, uint32_t slot);
uint32_t pz_slot_of_rank(const pz_quadtree *tree, uint32_t rank);
uint32_t pz_slot_of_id(const pz_quadtree *tree, uint64_t id); /* or NOWHERE */
bool pz_slot_reserve(pz_quadtree *tree);
uint32_t pz_slot_take(pz_quadtree *tree);  /* that was reserved */
void pz_slot_drop_last(pz_quadtree *tree); /* which is no hole */
void pz_slot_vacate(pz_quadtree *tree, uint32_t slot);
uint32_t pz_slot_refill(pz_quadtree *tree); /* the newest hole */

static inline bool is_hole(const pz_quadtree *tree, uint32_t slot) {
    return tree->blocks.items[slot / SLOTS_IN_BLOCK].holes >> (slot % SLOTS_IN_BLOCK) & 1;
}

static inline bool has_holes(const pz_quadtree *tree) {
    return tree->records.count > tree->root.count;
}

/* Asks for memory ahead of its use, so that several waits overlap. */
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

/* Bytes in a cache line, and how much of a bucket to ask for: the processor streams the rest. */
enum { CACHE_LINE = 64, SITES_PREFETCHED = 32 };

static inline void prefetch_sites(const pz_quadtree *tree, node leaf) {
    size_t end = (size_t)leaf.first + (leaf.size < SITES_PREFETCHED ? leaf.size : SITES_PREFETCHED);
    for (size_t byte = leaf.first * sizeof(site); byte < end * sizeof(site); byte += CACHE_LINE) {
        PREFETCH((const char *)tree->sites.items + byte);
    }
}

static inline unsigned quadrant_of(pz_point point, pz_point centre) {
    return (point.x >= centre.x ? GREATER_X : 0U) | (point.y >= centre.y ? GREATER_Y : 0U);
}

/* Looks the edges up, because a processor cannot predict which way a descent turns. */
static inline pz_box quadrant_box(pz_box box, pz_point centre, unsigned quadrant) {
    const double xs[] = {box.min.x, centre.x, box.max.x};
    const double ys[] = {box.min.y, centre.y, box.max.y};
    unsigned column = quadrant % 2;
    unsigned row = quadrant / 2;
    return (pz_box){{xs[column], ys[row]}, {xs[column + 1], ys[row + 1]}};
}

#endif
