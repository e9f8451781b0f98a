/* A growing array of any type. It starts zeroed, and its owner frees `items`. */
#ifndef PZ_ARRAY_H
#define PZ_ARRAY_H

#include <stdbool.h>

#include "core/base/memory.h"

#define PZ_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `extra` more items, which may move them all. False if memory ran out. */
#define PZ_ARRAY_RESERVE(memory, array, extra)                                                     \
    ((array).count + (extra) <= (array).capacity ||                                                \
     pz_array_grow(memory, &(array).items, &(array).capacity, (array).count + (extra),             \
                   sizeof *(array).items))

/* `items` is the address of the array's pointer. */
bool pz_array_grow(pz_allocator *memory, void *items, size_t *capacity, size_t needed, size_t size);

#endif
