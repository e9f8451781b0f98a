/* A queue of tasks is a ring. */
#include "api/base/task.h"

void task_queue_add(task_queue *queue, task *item) {
    if (queue->last) {
        item->next = queue->last->next;
        queue->last->next = item;
    } else {
        item->next = item;
    }
    queue->last = item;
}

static task *take_after(task_queue *queue, task *previous) {
    task *item = previous->next;
    previous->next = item->next;
    if (item == queue->last) {
        queue->last = item == previous ? NULL : previous;
    }
    return item;
}

task *task_queue_take(task_queue *queue) {
    return queue->last ? take_after(queue, queue->last) : NULL;
}

bool task_queue_remove(task_queue *queue, task *item) {
    task *previous = queue->last;
    while (previous && previous->next != item) {
        previous = previous->next == queue->last ? NULL : previous->next;
    }
    if (previous) {
        take_after(queue, previous);
    }
    return previous != NULL;
}
