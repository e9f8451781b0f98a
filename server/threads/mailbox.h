/* How other threads hand tasks to an event loop, and wake it. */
#ifndef SERVER_MAILBOX_H
#define SERVER_MAILBOX_H

#include <pthread.h>

#include "api/base/task.h"

typedef struct {
    executor interface;
    int wakeup_fd; /* a descriptor that is readable while tasks wait */
    pthread_mutex_t lock;
    task_queue waiting;
} mailbox;

/* False if no descriptor could be had. Close it in either case. */
bool mailbox_open(mailbox *box);
void mailbox_close(mailbox *box);

/* Runs the tasks that wait now; those that they post wait for the next call. */
void mailbox_run(mailbox *box);

#endif
