/* The older part of a log in memory: a list of chunks that is known by its last. A chunk in a list
 * never changes, so whoever holds a reference reads without a lock, however long that takes. */
#ifndef SERVER_STORE_CHUNKS_H
#define SERVER_STORE_CHUNKS_H

#include <stdatomic.h>
#include <stdint.h>

#include "core/base/memory.h"

typedef struct chunk {
    struct chunk *previous;
    const struct chunk *far_back;
    size_t size;
    uint32_t position;
    uint32_t end_version;   /* that of the record after its last */
    atomic_uint references; /* the log or the next chunk, and each reader */
    char bytes[];           /* packed records */
} chunk;

/* The caller fills its `size` bytes, and has its one reference. NULL if memory ran out. */
chunk *chunk_create(pz_allocator *memory, size_t size, uint32_t end_version);

/* NULL is the empty list. */
static inline uint32_t chunks_end_version(const chunk *last) {
    return last ? last->end_version : 0;
}

/* Makes `fresh` the last. It takes over the caller's reference to the former last. */
void chunks_add(chunk **last, chunk *fresh);

/* The list must hold that version. O(log chunks). */
const chunk *chunks_find(const chunk *last, uint64_t version);

/* Gives a further reference. */
chunk *chunks_retain(chunk *last);
void chunks_release(pz_allocator *memory, chunk *last);

#endif
