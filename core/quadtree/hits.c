/* Picks one page out of a search's hits with a heap, so that the rest need no sorting. */
#include "core/quadtree/search.h"

/* Puts `rank` in the place of the entry at `hole`, in a heap whose greatest entry is first. */
static void sift_down(uint32_t *heap, size_t size, size_t hole, uint32_t rank) {
    for (size_t child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
        if (child + 1 < size && heap[child + 1] > heap[child]) {
            child++;
        }
        if (heap[child] <= rank) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = rank;
}

/* Moves the lowest `wanted` of the `count` ranks to the front, in order. */
static void sort_lowest(uint32_t *ranks, size_t count, size_t wanted) {
    for (size_t i = wanted / 2; i > 0; i--) {
        sift_down(ranks, wanted, i - 1, ranks[i - 1]);
    }
    for (size_t i = wanted; i < count; i++) {
        if (ranks[i] < ranks[0]) {
            sift_down(ranks, wanted, 0, ranks[i]);
        }
    }
    for (size_t size = wanted; size > 1; size--) {
        uint32_t greatest = ranks[0];
        sift_down(ranks, size - 1, 0, ranks[size - 1]);
        ranks[size - 1] = greatest;
    }
}

bool pz_quadtree_hits_keep_page(pz_quadtree_hits *hits, uint32_t first, size_t limit) {
    size_t remaining = 0;
    for (size_t i = 0; i < hits->count; i++) {
        if (hits->ranks[i] >= first) {
            hits->ranks[remaining++] = hits->ranks[i];
        }
    }
    hits->count = remaining < limit ? remaining : limit;
    sort_lowest(hits->ranks, remaining, hits->count);
    return remaining > limit;
}

void pz_quadtree_hits_free(pz_quadtree_hits *hits) {
    pz_free(hits->memory, hits->ranks);
    *hits = (pz_quadtree_hits){.memory = hits->memory};
}
