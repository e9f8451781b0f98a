/* The slow path of PZ_ARRAY_RESERVE. */
#include "core/base/array.h"

#include <string.h>

bool pz_array_grow(pz_allocator *memory, void *items, size_t *capacity, size_t needed,
                   size_t size) {
    /* Copied and not cast, since the pointer is not of type void *. */
    void *block = NULL;
    memcpy(&block, items, sizeof block);
    block = pz_grow(memory, block, capacity, needed, size);
    if (block) {
        memcpy(items, &block, sizeof block);
    }
    return block != NULL;
}
