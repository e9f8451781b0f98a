/* Hands out the pockets in turn, and moves a block to the source when it outgrows its own. */
#include "api/engine/inline_buffers.h"

#include <stdint.h>
#include <string.h>

/* 0 if the block is in no pocket. */
static size_t pocket_size(const pockets *self, const void *block) {
    if (block == self->large) {
        return LARGE_POCKET_SIZE;
    }
    return (uintptr_t)block - (uintptr_t)self->bytes < sizeof self->bytes ? POCKET_SIZE : 0;
}

static void *resize(pz_allocator *allocator, void *block, size_t size) {
    pockets *self = (pockets *)allocator;
    size_t room = pocket_size(self, block);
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
    if (!block && size <= POCKET_SIZE && self->taken < POCKET_COUNT) {
        return self->bytes[self->taken++];
    }
    if (!block && size == LARGE_POCKET_SIZE && !self->is_large_taken) {
        self->is_large_taken = true;
        return self->large;
    }
    return pz_reallocate(self->source, block, size, 1);
}

void pockets_init(pockets *self, pz_allocator *source) {
    self->allocator.resize = resize;
    self->source = source;
    self->taken = 0;
    self->is_large_taken = false;
}
