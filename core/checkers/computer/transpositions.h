/* The transposition table: what the search has found out about each position, so that one reached
 * again by other moves need not be searched again. A new entry replaces whatever has its slot. It
 * is all inline, since the search asks at every node. */
#ifndef PZ_CHECKERS_TRANSPOSITIONS_H
#define PZ_CHECKERS_TRANSPOSITIONS_H

#include "core/checkers/computer/hint.h"

enum {
    /* A score beyond this is a forced win or loss, and counts the plies to the end. */
    PZ_DECIDED_SCORE = PZ_CHECKERS_WIN_SCORE - 1000,
    /* Half a megabyte. A larger block would make the search wait in the workers' long lane. */
    PZ_MAX_TRANSPOSITIONS = 1 << 15,
};

/* Alpha-beta often learns only one side of a score. An exact one has both bits. */
enum { PZ_AT_LEAST = 1, PZ_AT_MOST = 2 };

typedef struct {
    uint64_t hash;
    int32_t score; /* a win's plies count from this position; see `pz_score_shifted` */
    uint16_t move; /* the index of the best */
    uint8_t depth;
    uint8_t bound;
} pz_transposition;

typedef struct {
    pz_transposition *entries;
    size_t size; /* a power of two */
} pz_transpositions;

/* A table for a search of that many nodes. The caller frees `entries`, which is NULL if memory ran
 * out. */
static inline pz_transpositions pz_transpositions_for(pz_allocator *memory, size_t nodes) {
    size_t size = 1;
    while (size < nodes && size < PZ_MAX_TRANSPOSITIONS) {
        size *= 2;
    }
    return (pz_transpositions){pz_allocate(memory, size, sizeof(pz_transposition)), size};
}

/* The slot of that hash, which may hold another position. */
static inline pz_transposition *pz_transposition_slot(const pz_transpositions *table,
                                                      uint64_t hash) {
    return &table->entries[hash & (table->size - 1)];
}

/* The search counts a win's plies from the root, and the table from the entry's own position. Shift
 * a score by its ply to store it, and by minus its ply to use it. */
static inline int pz_score_shifted(int score, int plies) {
    if (score > PZ_DECIDED_SCORE) {
        return score + plies;
    }
    return score < -PZ_DECIDED_SCORE ? score - plies : score;
}

#endif
