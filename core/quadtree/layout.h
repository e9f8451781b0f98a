/* How a quadtree lies in memory. Private to this folder.
 *
 * The stored tree splits at the same centres as the one that callers see, but always at a
 * bucketful of points, whatever the capacity. nodes.c works out the callers' nodes from it.
 *
 * Three arrays refer to one another by 32-bit index. `branches` is the tree, kept small so that it
 * stays in the cache. `pages` holds the positions in each leaf side by side, so that a search reads
 * them in a sweep or two. `records` holds the rest of each point in the order of ids, and no search
 * reads it.
 *
 * A point's slot is its index in `records`. A removal leaves a hole there, so that no other point
 * moves; a rank is a slot less the holes before it. A point's address says where it is in `pages`:
 * its page times PAGE_POINTS, plus its index there. */
#ifndef PZ_QUADTREE_LAYOUT_H
#define PZ_QUADTREE_LAYOUT_H

#include "core/base/array.h"
#include "core/quadtree/quadtree.h"

/* A quadrant's number is the sum of the sides on which it is the greater. */
enum { GREATER_X = 1, GREATER_Y = 2, QUADRANTS = 4 };

/* The widest bounds, 2^1025, reach the least width, 2^-1074, in 2,099 halvings. Rounding a centre
 * can add a few, and a crowd adds up to 32 levels. */
enum { MAX_DEPTH = 2150 };

/* A leaf's bucket takes pages as it fills, so it wastes less than one and growth copies nothing. */
enum { PAGE_POINTS = 32, BUCKET_PAGES = 2, BUCKET_POINTS = PAGE_POINTS * BUCKET_PAGES };

#define NOWHERE UINT32_MAX

typedef struct {
    uint32_t slots[PAGE_POINTS]; /* in a free page, the first is the next free page */
    pz_point positions[PAGE_POINTS];
} page;

/* A point as a page holds it. */
typedef struct {
    pz_point position;
    uint32_t slot;
} entry;

/* A stored node is a leaf while its points fit in a bucket, and else has a branch. No split can
 * part points that all share one position. Such a node is a crowd, and two bits of their ids part
 * them. */
enum { NO_CROWD = 64 };
typedef struct {
    uint32_t count; /* of the points in and below it */
    union {
        uint32_t pages[BUCKET_PAGES];
        struct {
            uint32_t branch;   /* its index */
            uint32_t id_shift; /* to the highest two bits that differ in a crowd, or NO_CROWD */
        };
    };
} node;

typedef struct {
    pz_point split;           /* where the split lines cross, or where a crowd is */
    node children[QUADRANTS]; /* in a free branch, the first names the next free branch */
} branch;

typedef struct {
    uint64_t id;
    uint32_t label; /* its offset in `labels`, or NOWHERE */
    uint32_t address;
} record;

enum { SLOTS_IN_BLOCK = 64 };

/* The holes in a run of slots. The blocks form a Fenwick tree: number n, from 1, sums as many
 * blocks as the lowest set bit of n, ending with itself. */
typedef struct {
    uint64_t holes; /* a bit for each slot */
    uint32_t sum;
} block;

/* The unused items of an array, as a stack that is linked through them. */
typedef struct {
    uint32_t top, count;
} free_list;

struct pz_quadtree {
    pz_allocator *memory;
    pz_box bounds;
    uint32_t capacity;
    pz_metric metric;
    uint32_t longest_descent; /* since it was last empty */

    node root;
    PZ_ARRAY(branch) branches;
    free_list free_branches;

    PZ_ARRAY(page) pages;
    free_list free_pages;
    /* The latest entry waits here while its page is fetched, and is written with the next. Waiting
     * for the page would take a third of an insert's time. buckets.h hides this from readers. */
    bool has_pending;
    uint32_t pending_address;
    entry pending;

    PZ_ARRAY(record) records; /* the points and the holes */
    PZ_ARRAY(block) blocks;
    PZ_ARRAY(char) labels; /* each ends in a NUL */
};

/* quadtree.c */
pz_quadtree pz_empty_tree_like(const pz_quadtree *model);

/* link.c and unlink.c. These put a slot's position into the nodes and take it out. Linking fails
 * for lack of memory, and then changes nothing. It needs none to return to an earlier state. It
 * takes two numbers, since gcc 12 would pass a point through memory and stall on it. */
bool pz_link_point(pz_quadtree *tree, uint32_t slot, double x, double y);
void pz_unlink_point(pz_quadtree *tree, uint32_t slot);

/* remove.c. The first two are the steps of a removal, and the last undoes an insert. */
void pz_make_hole(pz_quadtree *tree, uint32_t slot);
void pz_pack_if_sparse(pz_quadtree *tree);
void pz_drop_last_point(pz_quadtree *tree);

/* slots.c. The conversions are O(1) without holes, and O(log count) with them. */
uint32_t pz_slot_to_rank(const pz_quadtree *tree, uint32_t slot);
uint32_t pz_slot_of_rank(const pz_quadtree *tree, uint32_t rank);
uint32_t pz_slot_after(const pz_quadtree *tree, uint64_t id); /* which may be a hole, or the end */
uint32_t pz_slot_of_id(const pz_quadtree *tree, uint64_t id); /* or NOWHERE */
bool pz_slot_reserve(pz_quadtree *tree);
void pz_slot_take(pz_quadtree *tree);      /* that was reserved */
void pz_slot_drop_last(pz_quadtree *tree); /* which is no hole */
void pz_slot_toggle_hole(pz_quadtree *tree, uint32_t slot);

static inline bool is_hole(const pz_quadtree *tree, uint32_t slot) {
    return tree->blocks.items[slot / SLOTS_IN_BLOCK].holes >> (slot % SLOTS_IN_BLOCK) & 1;
}

static inline bool has_holes(const pz_quadtree *tree) {
    return tree->records.count > tree->root.count;
}

static inline bool is_same_position(pz_point a, pz_point b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool is_branch(const node *any) {
    return any->count > BUCKET_POINTS;
}

static inline bool is_crowd(const node *any) {
    return is_branch(any) && any->id_shift != NO_CROWD;
}

static inline bool splits_cell(const node *any) {
    return is_branch(any) && any->id_shift == NO_CROWD;
}

static inline pz_point split_of(const pz_quadtree *tree, const node *parent) {
    return tree->branches.items[parent->branch].split;
}

static inline node *children_of(const pz_quadtree *tree, const node *parent) {
    return tree->branches.items[parent->branch].children;
}

#endif
