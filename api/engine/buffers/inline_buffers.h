/* An allocator whose first few small blocks lie inside it. A usual request fills half a dozen short
 * buffers and a reply, and this spares each a trip to malloc and to the counter that all threads
 * share. */
#ifndef API_INLINE_BUFFERS_H
#define API_INLINE_BUFFERS_H

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>

#include "core/base/text.h"

enum {
    SMALL_BUFFER_COUNT = 8,
    SMALL_BUFFER_SIZE = 64,
    /* Only for a block of just this size. It holds an expert board, or checkers with its moves. */
    LARGE_BUFFER_SIZE = 2048,
};

/* For one thread at a time. It must not move while it has blocks. */
typedef struct {
    pz_allocator allocator;
    pz_allocator *source; /* of every other block */
    size_t taken;         /* a buffer is used only once */
    bool is_large_taken;
    alignas(max_align_t) char bytes[SMALL_BUFFER_COUNT][SMALL_BUFFER_SIZE];
    alignas(max_align_t) char large[LARGE_BUFFER_SIZE];
} inline_buffers;

void inline_buffers_init(inline_buffers *self, pz_allocator *source);

/* Gives a text that has no bytes yet a small buffer, which is quicker than letting it ask for one.
 * One must be left, and the text's allocator must lead to this one. */
static inline void inline_buffers_lend(inline_buffers *self, pz_text *text) {
    text->data = self->bytes[self->taken++];
    text->data[0] = '\0';
    text->capacity = SMALL_BUFFER_SIZE;
}

/* Whether the block is a small buffer, which need not be freed. */
static inline bool inline_buffers_hold(const inline_buffers *self, const void *block) {
    return (uintptr_t)block - (uintptr_t)self->bytes < sizeof self->bytes;
}

#endif
