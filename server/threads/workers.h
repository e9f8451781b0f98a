/* The threads that do what is too long for an event loop, in two lanes.
 *
 * All work starts in the short lane. Once it has proved long, by the time or memory that it has
 * really taken, its thread leaves for the long lane, where it may have to wait its turn, and a new
 * thread takes its place. So long work cannot fill the short lane. */
#ifndef SERVER_WORKERS_H
#define SERVER_WORKERS_H

#include "api/base/checkpoint.h"

enum {
    /* In each lane. With work of up to a second or two each, more would only hide an overload. */
    WAITING_PER_WORKER = 128,
    /* An expert hint takes less, and so do nearly all the requests of a person at play. */
    SHORT_CPU_MICROSECONDS = 50000,
    /* Work that wants a block this large waits first, so that waiting work holds little memory. */
    LONG_WORK_BYTES = 1024 * 1024,
};

/* `count` pieces of long work run at once. NULL if memory or a thread could not be had. */
worker_pool *workers_start(size_t count);

/* Runs the tasks that wait, then ends the threads. `pool` may be NULL. */
void workers_stop(worker_pool *pool);

#endif
