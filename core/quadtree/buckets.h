/* Reading, filling and emptying the bucket of a leaf. Private to this folder. */
#ifndef PZ_QUADTREE_BUCKETS_H
#define PZ_QUADTREE_BUCKETS_H

#include "core/quadtree/layout.h"

/* A point as a bucket holds it. */
typedef struct {
    pz_point position;
    uint32_t slot;
} entry;

static inline uint32_t pages_for(uint32_t points) {
    return (points + PAGE_POINTS - 1) / PAGE_POINTS;
}

static inline const page *page_of(const pz_quadtree *tree, const node *leaf, uint32_t number) {
    return &tree->pages.items[leaf->pages[number]];
}

/* All of a leaf's pages but the last are full. */
static inline uint32_t points_on_page(const node *leaf, uint32_t number) {
    uint32_t left = leaf->count - number * PAGE_POINTS;
    return left < PAGE_POINTS ? left : PAGE_POINTS;
}

static inline entry entry_in(const pz_quadtree *tree, const node *leaf, uint32_t index) {
    const page *home = page_of(tree, leaf, index / PAGE_POINTS);
    return (entry){home->positions[index % PAGE_POINTS], home->slots[index % PAGE_POINTS]};
}

/* Asks for memory ahead of its use, so that several waits overlap. */
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

enum { CACHE_LINE = 64 };

static inline void prefetch_bucket(const pz_quadtree *tree, const node *leaf) {
    for (uint32_t number = 0; number < pages_for(leaf->count); number++) {
        const char *bytes = (const char *)page_of(tree, leaf, number);
        size_t used = offsetof(page, positions) + points_on_page(leaf, number) * sizeof(pz_point);
        for (size_t offset = 0; offset < used; offset += CACHE_LINE) {
            PREFETCH(bytes + offset);
        }
        PREFETCH(bytes + used - 1);
    }
}

static inline bool reserve_pages(pz_quadtree *tree, uint32_t count) {
    /* An array would start with eight, and most trees never need a second. */
    if (!tree->pages.items) {
        tree->pages.items = pz_reallocate(tree->memory, NULL, 1, sizeof(page));
        tree->pages.capacity = tree->pages.items != NULL;
    }
    return count <= tree->free_pages.count ||
           PZ_ARRAY_RESERVE(tree->memory, tree->pages, count - tree->free_pages.count);
}

static inline uint32_t take_page(pz_quadtree *tree) {
    if (tree->free_pages.count == 0) {
        return (uint32_t)tree->pages.count++;
    }
    uint32_t taken = tree->free_pages.top;
    tree->free_pages = (free_list){tree->pages.items[taken].slots[0], tree->free_pages.count - 1};
    return taken;
}

static inline void release_page(pz_quadtree *tree, uint32_t released) {
    tree->pages.items[released].slots[0] = tree->free_pages.top;
    tree->free_pages = (free_list){released, tree->free_pages.count + 1};
}

/* The page is seldom in the cache. Writing it without reading it avoids a stall. */
static inline void put_entry(pz_quadtree *tree, uint32_t home, uint32_t index, entry point) {
    PREFETCH(&tree->pages.items[home].slots[index]); /* or it would wait its turn after the next */
    tree->pages.items[home].positions[index] = point.position;
    tree->pages.items[home].slots[index] = point.slot;
    tree->records.items[point.slot].entry = home * PAGE_POINTS + index;
}

/* A page must have been reserved, if the last is full. */
static inline void append_entry(pz_quadtree *tree, node *leaf, entry point) {
    uint32_t index = leaf->count++;
    if (index % PAGE_POINTS == 0) {
        leaf->pages[index / PAGE_POINTS] = take_page(tree);
    }
    put_entry(tree, leaf->pages[index / PAGE_POINTS], index % PAGE_POINTS, point);
}

/* The leaf must have one. */
static inline entry pop_entry(pz_quadtree *tree, node *leaf) {
    entry last = entry_in(tree, leaf, --leaf->count);
    if (leaf->count % PAGE_POINTS == 0) {
        release_page(tree, leaf->pages[leaf->count / PAGE_POINTS]);
    }
    return last;
}

#endif
