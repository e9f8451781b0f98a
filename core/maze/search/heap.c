/* The binary heap of cells. The children of slot i are 2i + 1 and 2i + 2, and rank after it. */
#include "core/maze/search/heap.h"

bool pz_heap_init(pz_heap *heap, pz_allocator *memory, size_t cell_count) {
    /* A slot is written before it is read, so there is no need to clear them. */
    *heap = (pz_heap){
        .memory = memory,
        .slots = pz_reallocate(memory, NULL, cell_count, sizeof *heap->slots),
    };
    return heap->slots != NULL;
}

void pz_heap_free(pz_heap *heap) {
    pz_free(heap->memory, heap->entries);
    pz_free(heap->memory, heap->slots);
    *heap = (pz_heap){0};
}

static void put(pz_heap *heap, size_t slot, pz_heap_entry entry) {
    heap->entries[slot] = entry;
    if (heap->slots) { /* The copy that is emptied for a listing has none. */
        heap->slots[entry.cell] = (uint32_t)slot;
    }
}

/* Fills the vacant `slot`, moving its ancestors down until `entry` fits. */
static void sift_up(pz_heap *heap, size_t slot, pz_heap_entry entry) {
    while (slot > 0 && entry.rank < heap->entries[(slot - 1) / 2].rank) {
        put(heap, slot, heap->entries[(slot - 1) / 2]);
        slot = (slot - 1) / 2;
    }
    put(heap, slot, entry);
}

/* Fills the vacant root, moving lesser children up until `entry` fits. */
static void sift_down(pz_heap *heap, pz_heap_entry entry) {
    const pz_heap_entry *entries = heap->entries;
    size_t slot = 0;
    for (size_t child = 1; child < heap->count; child = 2 * slot + 1) {
        child += child + 1 < heap->count && entries[child + 1].rank < entries[child].rank;
        if (entry.rank < entries[child].rank) {
            break;
        }
        put(heap, slot, entries[child]);
        slot = child;
    }
    put(heap, slot, entry);
}

pz_status pz_heap_add(pz_heap *heap, pz_heap_entry entry) {
    pz_heap_entry *entries =
        pz_grow(heap->memory, heap->entries, &heap->capacity, heap->count + 1, sizeof *entries);
    if (!entries) {
        return PZ_NO_MEMORY;
    }
    heap->entries = entries;
    sift_up(heap, heap->count++, entry);
    return PZ_OK;
}

void pz_heap_promote(pz_heap *heap, pz_heap_entry entry) {
    sift_up(heap, heap->slots[entry.cell], entry);
}

pz_heap_entry pz_heap_take(pz_heap *heap) {
    pz_heap_entry least = heap->entries[0];
    heap->count--;
    sift_down(heap, heap->entries[heap->count]);
    return least;
}

pz_heap_entry pz_heap_peek(const pz_heap *heap) {
    return heap->entries[0];
}

void pz_heap_remove(pz_heap *heap, pz_maze_cell cell) {
    pz_heap_promote(heap, (pz_heap_entry){.rank = 0, .cell = cell});
    pz_heap_take(heap);
}

const pz_heap_entry *pz_heap_find(const pz_heap *heap, pz_maze_cell cell) {
    size_t slot = heap->slots[cell];
    return slot < heap->count && heap->entries[slot].cell == cell ? &heap->entries[slot] : NULL;
}

bool pz_heap_list(const pz_heap *heap, pz_allocator *memory, pz_maze_cell *cells) {
    pz_heap copy = {
        .memory = memory,
        .entries = pz_reallocate(memory, NULL, heap->count, sizeof *copy.entries),
        .count = heap->count,
    };
    if (!copy.entries) {
        return false;
    }
    for (size_t i = 0; i < heap->count; i++) {
        copy.entries[i] = heap->entries[i];
    }
    for (size_t i = 0; i < heap->count; i++) {
        cells[i] = pz_heap_take(&copy).cell;
    }
    pz_heap_free(&copy);
    return true;
}
