/* A queue in a ring: items run from `front` to the end of the array and go on at its start, so
 * that a dequeue shifts nothing and its slot is used again. */
#include "core/base/queue.h"

#include <string.h>

/* A power of two, so that every later capacity is one too. */
enum { FIRST_CAPACITY = 8 };

/* Doubles a full ring. The items that had wrapped round move to the new half, behind the rest:
 *
 *     C D A B   becomes   . . A B C D . .
 */
static bool grow(pz_queue *queue) {
    size_t capacity = queue->capacity ? 2 * queue->capacity : FIRST_CAPACITY;
    uint32_t *items = pz_reallocate(queue->memory, queue->items, capacity, sizeof *items);
    if (!items) {
        return false;
    }
    memcpy(items + queue->capacity, items, queue->front * sizeof *items);
    queue->items = items;
    queue->capacity = capacity;
    return true;
}

void pz_queue_free(pz_queue *queue) {
    pz_free(queue->memory, queue->items);
    *queue = (pz_queue){.memory = queue->memory};
}

bool pz_queue_is_empty(const pz_queue *queue) {
    return queue->count == 0;
}

pz_status pz_queue_enqueue(pz_queue *queue, uint32_t item) {
    if (pz_queue_room(queue) == 0 && !grow(queue)) {
        return PZ_NO_MEMORY;
    }
    pz_queue_put(queue, item);
    return PZ_OK;
}

bool pz_queue_peek(const pz_queue *queue, uint32_t *item) {
    if (pz_queue_is_empty(queue)) {
        return false;
    }
    *item = queue->items[queue->front];
    return true;
}

bool pz_queue_dequeue(pz_queue *queue, uint32_t *item) {
    if (pz_queue_is_empty(queue)) {
        return false;
    }
    *item = pz_queue_take(queue);
    return true;
}

void pz_queue_undo_enqueue(pz_queue *queue) {
    queue->count--;
}

void pz_queue_undo_dequeue(pz_queue *queue, uint32_t item) {
    queue->front = pz_queue_slot(queue, queue->capacity - 1);
    queue->items[queue->front] = item;
    queue->count++;
}

uint32_t pz_queue_at(const pz_queue *queue, size_t position) {
    return queue->items[pz_queue_slot(queue, position)];
}
