/* Hands out the buffers in turn, and moves a block to the source when it outgrows its buffer. */
#include "api/engine/buffers/inline_buffers.h"

#include <string.h>

/* 0 if the block is in no buffer. */
static size_t buffer_size(const inline_buffers *self, const void *block) {
    if (block == self->large) {
        return LARGE_BUFFER_SIZE;
    }
    return inline_buffers_hold(self, block) ? SMALL_BUFFER_SIZE : 0;
}

static void *resize(pz_allocator *allocator, void *block, size_t size) {
    inline_buffers *self = (inline_buffers *)allocator;
    size_t room = buffer_size(self, block);
    if (room) {
        if (size <= room) {
            return size ? block : NULL;
        }
        void *moved = pz_reallocate(self->source, NULL, size, 1);
        return moved ? memcpy(moved, block, room) : NULL;
    }
    if (size == 0) {
        pz_free(self->source, block);
        return NULL;
    }
    if (!block && size <= SMALL_BUFFER_SIZE && self->taken < SMALL_BUFFER_COUNT) {
        return self->bytes[self->taken++];
    }
    if (!block && size == LARGE_BUFFER_SIZE && !self->is_large_taken) {
        self->is_large_taken = true;
        return self->large;
    }
    return pz_reallocate(self->source, block, size, 1);
}

void inline_buffers_init(inline_buffers *self, pz_allocator *source) {
    self->allocator.resize = resize;
    self->source = source;
    self->taken = 0;
    self->is_large_taken = false;
}
