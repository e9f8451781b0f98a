/* An allocator whose first few small blocks lie inside it. A usual request fills half a dozen short
 * buffers and a reply, and this spares each a trip to malloc and to the counter that all threads
 * share. */
#ifndef API_POCKETS_H
#define API_POCKETS_H

#include <stdalign.h>
#include <stdbool.h>

#include "core/base/memory.h"

enum {
    POCKET_COUNT = 6,
    POCKET_SIZE = 64,
    /* Only for a block of just this size. It holds an expert board and a few changed cells. */
    LARGE_POCKET_SIZE = 1024,
};

/* For one thread at a time. It must not move while it has blocks. */
typedef struct {
    pz_allocator allocator;
    pz_allocator *source; /* of every other block */
    size_t taken;         /* a pocket is used only once */
    bool is_large_taken;
    alignas(max_align_t) char bytes[POCKET_COUNT][POCKET_SIZE];
    alignas(max_align_t) char large[LARGE_POCKET_SIZE];
} pockets;

void pockets_init(pockets *self, pz_allocator *source);

#endif
