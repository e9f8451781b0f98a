/* A pool of threads behind one bounded queue. */
#include "server/threads/workers.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/base/memory.h"

/* The loops then get a CPU the moment that they want one, however busy the workers are. */
enum { WORKER_NICENESS = 10 };

typedef struct {
    executor interface;
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    task_queue waiting;
    size_t room; /* in the queue */
    bool is_stopping;
    size_t count;
    pthread_t threads[];
} worker_pool;

static bool post(executor *self, task *item) {
    worker_pool *pool = (worker_pool *)self;
    pthread_mutex_lock(&pool->lock);
    bool has_room = pool->room > 0;
    if (has_room) {
        pool->room--;
        task_queue_add(&pool->waiting, item);
        pthread_cond_signal(&pool->has_work);
    }
    pthread_mutex_unlock(&pool->lock);
    return has_room;
}

/* NULL once there will be no more. */
static task *await_task(worker_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    while (!pool->waiting.first && !pool->is_stopping) {
        pthread_cond_wait(&pool->has_work, &pool->lock);
    }
    task *item = task_queue_take(&pool->waiting);
    pool->room += item != NULL;
    pthread_mutex_unlock(&pool->lock);
    return item;
}

static void *run_worker(void *pool) {
    id_t thread = (id_t)gettid();
    setpriority(PRIO_PROCESS, thread, getpriority(PRIO_PROCESS, thread) + WORKER_NICENESS);
    for (task *item = await_task(pool); item; item = await_task(pool)) {
        item->run(item);
    }
    return NULL;
}

executor *workers_start(size_t count) {
    worker_pool *pool = pz_allocate(NULL, 1, sizeof *pool + count * sizeof pool->threads[0]);
    if (!pool) {
        return NULL;
    }
    pool->interface.post = post;
    pool->room = count * WAITING_PER_WORKER;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    for (; pool->count < count; pool->count++) {
        if (pthread_create(&pool->threads[pool->count], NULL, run_worker, pool) != 0) {
            workers_stop(&pool->interface);
            return NULL;
        }
    }
    return &pool->interface;
}

void workers_stop(executor *pool) {
    worker_pool *self = (worker_pool *)pool;
    if (!self) {
        return;
    }
    pthread_mutex_lock(&self->lock);
    self->is_stopping = true;
    pthread_cond_broadcast(&self->has_work);
    pthread_mutex_unlock(&self->lock);
    for (size_t i = 0; i < self->count; i++) {
        pthread_join(self->threads[i], NULL);
    }
    pthread_cond_destroy(&self->has_work);
    pthread_mutex_destroy(&self->lock);
    pz_free(NULL, self);
}
