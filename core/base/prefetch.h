/* Asks for memory ahead of its use, so that several waits overlap. Any address is harmless. */
#ifndef PZ_PREFETCH_H
#define PZ_PREFETCH_H

#include <stddef.h>
#include <stdint.h>

static inline void pz_prefetch(const void *address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    __asm__ volatile(""); /* or gcc takes a function that only prefetches to do nothing */
#else
    (void)address;
#endif
}

/* `size` is not 0. It may reach past the block, so this counts in integers. */
static inline void pz_prefetch_bytes(const void *start, size_t size) {
    enum { CACHE_LINE = 64 };
    /* NOLINTBEGIN(performance-no-int-to-ptr) */
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
        pz_prefetch((const void *)((uintptr_t)start + offset));
    }
    pz_prefetch((const void *)((uintptr_t)start + size - 1));
    /* NOLINTEND(performance-no-int-to-ptr) */
}

#endif
