/* The threads that do long work, so that no event loop has to. */
#ifndef SERVER_WORKERS_H
#define SERVER_WORKERS_H

#include "api/base/task.h"

/* With work of up to a second or two each, a longer queue would only hide an overload. */
enum { WAITING_PER_WORKER = 128 };

/* NULL if memory or a thread could not be had. */
executor *workers_start(size_t count);

/* Runs the tasks that wait, then ends the threads. `pool` may be NULL. */
void workers_stop(executor *pool);

#endif
