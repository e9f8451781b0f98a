/* The queue of tasks. */
#include "api/base/task.h"

void task_queue_add(task_queue *queue, task *item) {
    item->next = NULL;
    if (queue->first) {
        queue->last->next = item;
    } else {
        queue->first = item;
    }
    queue->last = item;
}

task *task_queue_take(task_queue *queue) {
    task *item = queue->first;
    if (item) {
        queue->first = item->next;
    }
    return item;
}
