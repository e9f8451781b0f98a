/* Hands out the pockets in turn, and moves a block to the source when it outgrows its own. */
#include "api/engine/pockets.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static bool is_pocket(const pockets *self, const void *block) {
    return (uintptr_t)block - (uintptr_t)self->bytes < sizeof self->bytes;
}

static void *resize(pz_allocator *allocator, void *block, size_t size) {
    pockets *self = (pockets *)allocator;
    if (is_pocket(self, block)) {
        if (size <= POCKET_SIZE) {
            return size ? block : NULL;
        }
        void *moved = pz_reallocate(self->source, NULL, size, 1);
        return moved ? memcpy(moved, block, POCKET_SIZE) : NULL;
    }
    if (size == 0) {
        pz_free(self->source, block);
        return NULL;
    }
    if (!block && size <= POCKET_SIZE && self->taken < POCKET_COUNT) {
        return self->bytes[self->taken++];
    }
    return pz_reallocate(self->source, block, size, 1);
}

void pockets_init(pockets *self, pz_allocator *source) {
    self->allocator.resize = resize;
    self->source = source;
    self->taken = 0;
}
