/* Work that one thread hands to another. */
#ifndef API_TASK_H
#define API_TASK_H

#include <stdbool.h>
#include <stddef.h>

/* The struct of which `pointer` is the member `member`. */
#define CONTAINER_OF(pointer, type, member)                                                        \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

/* Lives inside whatever it works on, so that queuing it needs no memory and cannot fail. */
typedef struct task {
    struct task *next;
    void (*run)(struct task *self);
} task;

/* First in, first out. Its owner does the locking. Every session has one, so it is one word. */
typedef struct {
    task *last; /* NULL while it is empty. Its `next` is the first. */
} task_queue;

void task_queue_add(task_queue *queue, task *item);

/* NULL if the queue is empty. */
task *task_queue_take(task_queue *queue);

/* False if the task is not in the queue. O(its length). */
bool task_queue_remove(task_queue *queue, task *item);

/* Runs tasks later, on threads of its own. Any thread may post. */
typedef struct executor {
    /* An event loop takes every task. Workers return false when too many wait. */
    bool (*post)(struct executor *self, task *item);
} executor;

#endif
