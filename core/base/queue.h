/* A queue: the first item in is the first out. Items are numbers, such as the cells of a maze. */
#ifndef PZ_QUEUE_H
#define PZ_QUEUE_H

#include <stdbool.h>
#include <stdint.h>

#include "core/base/memory.h"
#include "core/base/status.h"

/* Starts as `{.memory = memory}`. Callers may read `count`, and leave the rest alone. Its memory
 * follows the most items it has held at once, not all that have passed through. */
typedef struct {
    pz_allocator *memory;
    uint32_t *items;
    size_t front; /* the slot of the oldest item */
    size_t count;
    size_t capacity; /* 0 or a power of two */
} pz_queue;

/* Frees the items and leaves the queue as new. */
void pz_queue_free(pz_queue *queue);

bool pz_queue_is_empty(const pz_queue *queue);

/* Adds an item at the back in amortised O(1). Fails with PZ_NO_MEMORY, leaving the queue as it
 * was. */
pz_status pz_queue_enqueue(pz_queue *queue, uint32_t item);

/* These give the front item in O(1), and `dequeue` removes it. They return false if there is
 * none. */
bool pz_queue_peek(const pz_queue *queue, uint32_t *item);
bool pz_queue_dequeue(pz_queue *queue, uint32_t *item);

/* These take back the latest enqueue, or the latest dequeue, which gave `item`. O(1). */
void pz_queue_undo_enqueue(pz_queue *queue);
void pz_queue_undo_dequeue(pz_queue *queue, uint32_t item);

/* The item `position` places behind the front, which must exist. O(1). */
uint32_t pz_queue_at(const pz_queue *queue, size_t position);

/* The rest is inline, for a loop that checks for room or for items once and then moves many. */

/* With a power of two, a mask does the work of `% capacity` without a division. */
static inline size_t pz_queue_slot(const pz_queue *queue, size_t position) {
    return (queue->front + position) & (queue->capacity - 1);
}

/* How many more items fit before the queue must grow. */
static inline size_t pz_queue_room(const pz_queue *queue) {
    return queue->capacity - queue->count;
}

/* An enqueue for which there is room. */
static inline void pz_queue_put(pz_queue *queue, uint32_t item) {
    queue->items[pz_queue_slot(queue, queue->count)] = item;
    queue->count++;
}

/* A dequeue from a queue that is not empty. */
static inline uint32_t pz_queue_take(pz_queue *queue) {
    uint32_t item = queue->items[queue->front];
    queue->front = pz_queue_slot(queue, 1);
    queue->count--;
    return item;
}

#endif
