/* What inserting, removing and moving share: finding a leaf, and the buckets that hold its sites.
 * Private to this folder. */
#ifndef PZ_QUADTREE_LEAVES_H
#define PZ_QUADTREE_LEAVES_H

#include <string.h>

#include "core/quadtree/layout.h"
#include "core/quadtree/reversible.h"

/* A leaf, and the way to it. It holds indices, since reserving memory moves the arrays. */
typedef struct {
    uint32_t path[MAX_DEPTH]; /* the nodes below the root, ending in the leaf */
    uint32_t depth;
    pz_box cell;
    uint32_t match; /* the site at the point's position, or NOWHERE */
} place;

/* insert.c and remove.c: the halves of a move. Reserving changes no point and no node. */
bool pz_reserve_link(pz_quadtree *tree, const place *at, pz_point position);
void pz_link_point(pz_quadtree *tree, const place *at, uint32_t slot);
bool pz_reserve_unlink(pz_quadtree *tree, const place *at);
void pz_unlink_point(pz_quadtree *tree, place *at, uint32_t slot);

/* move.c. The first is one step of `pz_quadtree_move_batch`. The second undoes the latest such step
 * and reserves no memory. */
pz_status pz_move_point(pz_quadtree *tree, pz_quadtree_move *move);
void pz_move_point_back(pz_quadtree *tree, pz_quadtree_move move);

static inline node *node_on_path(pz_quadtree *tree, const place *at, uint32_t depth) {
    return depth ? &tree->nodes.items[at->path[depth - 1]] : &tree->root;
}

static inline node *leaf_of(pz_quadtree *tree, const place *at) {
    return node_on_path(tree, at, at->depth);
}

/* Its top bits pick one bit in each word of a filter. Adding 0 makes -0 the same as 0. */
static inline uint64_t hash_of(pz_point point) {
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    const double coordinates[] = {point.x + 0.0, point.y + 0.0};
    uint64_t bits[2];
    memcpy(bits, coordinates, sizeof bits);
    uint64_t mixed = bits[0] * golden_ratio + bits[1];
    return (mixed ^ mixed >> 32) * golden_ratio;
}

static inline uint16_t filter_bit(uint64_t hash, unsigned word) {
    return (uint16_t)(1U << (hash >> (60 - 4 * word) & 15));
}

/* The leaf's bucket must have room. */
static inline void append_site(pz_quadtree *tree, node *leaf, site added) {
    uint64_t hash = hash_of(added.position);
    for (unsigned word = 0; word < FILTER_WORDS; word++) {
        leaf->filter[word] |= filter_bit(hash, word);
    }
    tree->sites.items[leaf->first + leaf->size++] = added;
}

static inline uint32_t find_site(const pz_quadtree *tree, const node *leaf, pz_point point) {
    uint64_t hash = hash_of(point);
    unsigned missing = 0;
    for (unsigned word = 0; word < FILTER_WORDS; word++) {
        missing |= filter_bit(hash, word) & ~(unsigned)leaf->filter[word];
    }
    if (missing) {
        return NOWHERE;
    }
    prefetch_sites(tree, *leaf);
    for (uint32_t index = leaf->first; index < leaf->first + leaf->size; index++) {
        pz_point other = tree->sites.items[index].position;
        if (other.x == point.x && other.y == point.y) {
            return index;
        }
    }
    return NOWHERE;
}

static inline void find_place(const pz_quadtree *tree, pz_point point, place *at) {
    const node *here = &tree->root;
    pz_box cell = tree->bounds;
    uint32_t depth = 0;
    while (here->is_branch) {
        /* The children span two cache lines at most, which load while the quadrant is found. */
        PREFETCH(&tree->nodes.items[here->first]);
        PREFETCH(&tree->nodes.items[here->first + QUADRANTS - 1]);
        pz_point centre = pz_box_centre(cell);
        unsigned quadrant = quadrant_of(point, centre);
        cell = quadrant_box(cell, centre, quadrant);
        at->path[depth++] = here->first + quadrant;
        here = &tree->nodes.items[here->first + quadrant];
    }
    at->depth = depth;
    at->cell = cell;
    at->match = find_site(tree, here, point);
}

/* Makes room for any one change to a leaf of `size` sites. */
static inline bool reserve_sites(pz_quadtree *tree, uint32_t size) {
    /* The sites may move three times: to a bucket of another size, to a second bucket during a
     * chain of splits, and to the children's buckets or the parent's. Each time the buckets are up
     * to twice the size of their content. */
    enum { MOST_MOVES = 3 };
    return PZ_ARRAY_RESERVE(tree->memory, tree->sites, (size_t)size * 2 * MOST_MOVES);
}

/* The class of the smallest bucket with room for `size` sites. */
static inline unsigned bucket_class(uint32_t size) {
    unsigned exponent = 0;
    while (1U << exponent < size) {
        exponent++;
    }
    return exponent;
}

static inline uint32_t take_bucket(pz_quadtree *tree, uint32_t size) {
    unsigned exponent = bucket_class(size);
    uint32_t bucket = tree->free_buckets[exponent];
    if (bucket == NOWHERE) {
        bucket = (uint32_t)tree->sites.count;
        tree->sites.count += (size_t)1 << exponent;
    } else {
        tree->free_buckets[exponent] = tree->sites.items[bucket].oldest;
    }
    return bucket;
}

static inline void release_bucket(pz_quadtree *tree, const node *leaf) {
    uint32_t *list = &tree->free_buckets[bucket_class(leaf->size)];
    tree->sites.items[leaf->first].oldest = *list;
    *list = leaf->first;
}

/* Moves the leaf's sites if `new_size` of them belong in another class of bucket. It differs from
 * the leaf's size by one, and neither is 0. */
static inline void refit_bucket(pz_quadtree *tree, node *leaf, uint32_t new_size) {
    uint32_t kept = leaf->size < new_size ? leaf->size : new_size;
    if ((kept & (kept - 1)) == 0) { /* a power of two fills its bucket */
        uint32_t bucket = take_bucket(tree, new_size);
        memcpy(&tree->sites.items[bucket], &tree->sites.items[leaf->first], kept * sizeof(site));
        release_bucket(tree, leaf);
        leaf->first = bucket;
    }
}

#endif
