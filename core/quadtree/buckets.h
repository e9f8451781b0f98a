/* Reading, filling and emptying the bucket of a leaf. Private to this folder. */
#ifndef PZ_QUADTREE_BUCKETS_H
#define PZ_QUADTREE_BUCKETS_H

#include "core/base/prefetch.h"
#include "core/quadtree/layout.h"

static inline uint32_t pages_for(uint32_t points) {
    return (points + PAGE_POINTS - 1) / PAGE_POINTS;
}

/* All of a leaf's pages but the last are full. */
static inline uint32_t points_on_page(const node *leaf, uint32_t number) {
    uint32_t left = leaf->count - number * PAGE_POINTS;
    return left < PAGE_POINTS ? left : PAGE_POINTS;
}

static inline entry entry_at(const pz_quadtree *tree, uint32_t address) {
    if (tree->has_pending && tree->pending_address == address) {
        return tree->pending;
    }
    const page *home = &tree->pages.items[address / PAGE_POINTS];
    return (entry){home->positions[address % PAGE_POINTS], home->slots[address % PAGE_POINTS]};
}

static inline uint32_t address_in(const node *leaf, uint32_t index) {
    return leaf->pages[index / PAGE_POINTS] * PAGE_POINTS + index % PAGE_POINTS;
}

static inline entry entry_in(const pz_quadtree *tree, const node *leaf, uint32_t index) {
    return entry_at(tree, address_in(leaf, index));
}

static inline pz_point position_of(const pz_quadtree *tree, uint32_t slot) {
    return entry_at(tree, tree->records.items[slot].address).position;
}

static inline void copy_pending(const pz_quadtree *tree, page *home) {
    home->positions[tree->pending_address % PAGE_POINTS] = tree->pending.position;
    home->slots[tree->pending_address % PAGE_POINTS] = tree->pending.slot;
}

/* One of a leaf's pages. If that lacks the pending entry, this is a whole copy in `spare`. */
static inline const page *read_page(const pz_quadtree *tree, const node *leaf, uint32_t number,
                                    page *spare) {
    const page *stored = &tree->pages.items[leaf->pages[number]];
    if (!tree->has_pending || tree->pending_address / PAGE_POINTS != leaf->pages[number]) {
        return stored;
    }
    *spare = *stored;
    copy_pending(tree, spare);
    return spare;
}

/* Comes before any write to a page. */
static inline void write_pending(pz_quadtree *tree) {
    if (tree->has_pending) {
        copy_pending(tree, &tree->pages.items[tree->pending_address / PAGE_POINTS]);
        tree->has_pending = false;
    }
}

static inline void prefetch_bucket(const pz_quadtree *tree, const node *leaf) {
    for (uint32_t number = 0; number < pages_for(leaf->count); number++) {
        size_t used = offsetof(page, positions) + points_on_page(leaf, number) * sizeof(pz_point);
        pz_prefetch_bytes(&tree->pages.items[leaf->pages[number]], used);
    }
}

static inline bool reserve_pages(pz_quadtree *tree, uint32_t count) {
    /* An array would start with eight, and most trees never need a second. */
    if (!tree->pages.items) {
        tree->pages.items = pz_reallocate(tree->memory, NULL, 1, sizeof(page));
        if (!tree->pages.items) {
            return false;
        }
        tree->pages.capacity = 1;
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
    write_pending(tree);
    tree->pages.items[released].slots[0] = tree->free_pages.top;
    tree->free_pages = (free_list){released, tree->free_pages.count + 1};
}

static inline void put_entry(pz_quadtree *tree, uint32_t address, entry point) {
    pz_prefetch(&tree->pages.items[address / PAGE_POINTS].slots[address % PAGE_POINTS]);
    pz_prefetch(&tree->pages.items[address / PAGE_POINTS].positions[address % PAGE_POINTS]);
    write_pending(tree);
    tree->has_pending = true;
    tree->pending_address = address;
    tree->pending = point;
    tree->records.items[point.slot].address = address;
}

/* A page must have been reserved, if the last is full. */
static inline void append_entry(pz_quadtree *tree, node *leaf, entry point) {
    uint32_t index = leaf->count++;
    if (index % PAGE_POINTS == 0) {
        leaf->pages[index / PAGE_POINTS] = take_page(tree);
    }
    put_entry(tree, address_in(leaf, index), point);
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
