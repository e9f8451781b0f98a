/* Checked allocation on top of an allocator. */
#include "core/base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Spares an array its first few reallocations. */
enum { LEAST_CAPACITY = 8 };

void *pz_reallocate(pz_allocator *memory, void *block, size_t count, size_t size) {
    if (size != 0 && count > (size_t)PTRDIFF_MAX / size) {
        return NULL;
    }
    size_t bytes = count * size > 0 ? count * size : 1;
    return memory ? memory->resize(memory, block, bytes) : realloc(block, bytes);
}

void *pz_allocate(pz_allocator *memory, size_t count, size_t size) {
    void *block = pz_reallocate(memory, NULL, count, size);
    return block ? memset(block, 0, count * size) : NULL;
}

void *pz_grow(pz_allocator *memory, void *block, size_t *capacity, size_t needed, size_t size) {
    if (block && needed <= *capacity) {
        return block;
    }
    size_t wanted = *capacity + *capacity / 2 + LEAST_CAPACITY;
    if (wanted < needed) {
        wanted = needed;
    }
    void *grown = pz_reallocate(memory, block, wanted, size);
    if (grown) {
        *capacity = wanted;
    }
    return grown;
}

void pz_free(pz_allocator *memory, void *block) {
    if (!memory) {
        free(block);
    } else if (block) {
        memory->resize(memory, block, 0);
    }
}

bool pz_can_allocate(pz_allocator *memory) {
    void *probe = pz_reallocate(memory, NULL, 1, 1);
    bool is_granted = probe != NULL;
    pz_free(memory, probe);
    return is_granted;
}
