/* The one layer that all allocation goes through, so that it can be counted and made to fail. */
#ifndef PZ_MEMORY_H
#define PZ_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

/* Wherever one is asked for, NULL means the C library's. It must outlive all it allocated. */
typedef struct pz_allocator {
    /* Like realloc, except that a size of 0 always frees. */
    void *(*resize)(struct pz_allocator *self, void *block, size_t size);
} pz_allocator;

/* Returns `count` zeroed items (0 is fine), or NULL if memory is short or the size overflows. */
void *pz_allocate(pz_allocator *memory, size_t count, size_t size);

/* Resizes `block`, which may be NULL, without zeroing. On failure returns NULL and keeps it. */
void *pz_reallocate(pz_allocator *memory, void *block, size_t count, size_t size);

/* Returns `block` with room for `needed` items, growing it and `*capacity` by half if it must, so
 * that appending is amortised O(1). On failure returns NULL and keeps both. */
void *pz_grow(pz_allocator *memory, void *block, size_t *capacity, size_t needed, size_t size);

/* Frees `block`, which may be NULL. */
void pz_free(pz_allocator *memory, void *block);

/* Whether `memory` would grant one byte. */
bool pz_can_allocate(pz_allocator *memory);

/* An allocator can end long work by failing. A long loop that allocates nothing gives it that
 * chance by calling this in each round, and fails with PZ_NO_MEMORY on false. */
static inline bool pz_may_continue(pz_allocator *memory, size_t round) {
    enum { ROUNDS_PER_CHECK = 16384 }; /* a few milliseconds of the slowest loop */
    return (round + 1) % ROUNDS_PER_CHECK != 0 || pz_can_allocate(memory);
}

#define PZ_COUNT(array) (sizeof(array) / sizeof((array)[0]))

#endif
