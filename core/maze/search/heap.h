/* A priority queue of cells, as a binary heap that knows where each cell is, so that a waiting cell
 * can move forward. Private to this folder. */
#ifndef PZ_MAZE_HEAP_H
#define PZ_MAZE_HEAP_H

#include "core/maze/maze.h"

typedef struct {
    uint64_t rank; /* the least leaves first */
    pz_maze_cell cell;
    uint32_t moves; /* from the start */
} pz_heap_entry;

/* Starts zeroed. Callers may read `count` or make it 0, and leave the rest alone. */
typedef struct {
    pz_allocator *memory;
    pz_heap_entry *entries;
    size_t count;
    size_t capacity;
    uint32_t *slots; /* for each cell that was ever added, its place in `entries` */
} pz_heap;

/* Readies the heap for cells below `cell_count`. False if memory is short. */
bool pz_heap_init(pz_heap *heap, pz_allocator *memory, size_t cell_count);

void pz_heap_free(pz_heap *heap);

/* Adds a cell that is not waiting, in amortised O(log n). Fails with PZ_NO_MEMORY, leaving the
 * heap as it was. */
pz_status pz_heap_add(pz_heap *heap, pz_heap_entry entry);

/* Replaces a waiting cell's entry with one of lesser rank, in O(log n). */
void pz_heap_promote(pz_heap *heap, pz_heap_entry entry);

/* Removes the entry of least rank, which must exist, in O(log n). */
pz_heap_entry pz_heap_take(pz_heap *heap);

/* That entry, left where it is. O(1). */
pz_heap_entry pz_heap_peek(const pz_heap *heap);

/* Removes a waiting cell, in O(log n). No other entry may have the rank 0. */
void pz_heap_remove(pz_heap *heap, pz_maze_cell cell);

/* The entry of a cell that was once added, or NULL if it has been taken. O(1). */
const pz_heap_entry *pz_heap_find(const pz_heap *heap, pz_maze_cell cell);

/* Fills `cells` in the order that they would leave, in O(n log n). False if `memory` is short. */
bool pz_heap_list(const pz_heap *heap, pz_allocator *memory, pz_maze_cell *cells);

#endif
