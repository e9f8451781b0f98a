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

bool task_queue_remove(task_queue *queue, task *item) {
    task *previous = NULL;
    for (task *each = queue->first; each; previous = each, each = each->next) {
        if (each == item) {
            *(previous ? &previous->next : &queue->first) = item->next;
            queue->last = item->next ? queue->last : previous;
            return true;
        }
    }
    return false;
}
