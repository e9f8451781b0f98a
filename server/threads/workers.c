/* The short lane is a fixed number of threads behind one bounded queue. The long lane is the
 * threads that have left it, which take turns to run and end with their task. */
#include "server/threads/workers.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include "core/base/memory.h"
#include "server/threads/clock.h"

enum {
    /* The loops then get a CPU the moment that they want one, however busy the workers are. */
    WORKER_NICENESS = 10,
    /* Long work starts in the short lane too, so that needs spare threads for short work. */
    SHORT_THREADS_PER_WORKER = 2,
    /* Small, since many threads may wait and a limit on address space counts their stacks. Nothing
     * recurses on the size of its input. */
    STACK_SIZE = 1024 * 1024,
};

typedef struct {
    worker_pool interface;
    int niceness;
    pthread_mutex_t lock;
    size_t threads;
    pthread_cond_t has_no_threads;
    bool is_stopping;

    /* The short lane */
    task_queue waiting;
    size_t room; /* in that queue */
    pthread_cond_t has_work;

    /* The long lane */
    size_t long_room;          /* for threads, whether they run or wait */
    size_t free_turns;         /* 0 while any thread waits */
    task_queue awaiting_turn;  /* of workers */
    atomic_bool is_turn_due;   /* whether that queue has any, for a look without the lock */
    pthread_cond_t turn_given; /* or some work was cancelled */
} lanes;

typedef struct {
    task place;            /* in `awaiting_turn` */
    int64_t cpu_at_start;  /* of its task */
    int64_t next_cpu_look; /* by the steady clock, which is far cheaper to read */
    bool is_long;
    bool has_turn;
} worker;

static _Thread_local worker this_worker;

static void *run_worker(void *context);

/* With the lock held. */
static bool add_thread(lanes *pool) {
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    bool has_started = pthread_create(&thread, &attributes, run_worker, pool) == 0;
    pthread_attr_destroy(&attributes);
    pool->threads += has_started;
    return has_started;
}

/* The long lane. All but `pace` and `has_proved_long` are called with the lock held. */

static void give_turns(lanes *pool) {
    for (; pool->free_turns > 0 && pool->awaiting_turn.last; pool->free_turns--) {
        CONTAINER_OF(task_queue_take(&pool->awaiting_turn), worker, place)->has_turn = true;
        pthread_cond_broadcast(&pool->turn_given);
    }
    pool->is_turn_due = pool->awaiting_turn.last != NULL;
}

static void end_turn(lanes *pool) {
    pool->free_turns += this_worker.has_turn;
    this_worker.has_turn = false;
    give_turns(pool);
}

static void enter_long_lane(lanes *pool, cancellation *work) {
    if (pool->long_room == 0 || !add_thread(pool)) {
        work->reason = CANCELLED_BY_FULL_QUEUE;
        return;
    }
    pool->long_room--;
    this_worker.is_long = true;
    task_queue_add(&pool->awaiting_turn, &this_worker.place);
    give_turns(pool);
    while (!this_worker.has_turn && !work->reason) {
        pthread_cond_wait(&pool->turn_given, &pool->lock);
    }
    if (task_queue_remove(&pool->awaiting_turn, &this_worker.place)) {
        give_turns(pool);
    }
}

/* Cancels work whose client has hung up, if another thread waits. The turn passes at once, so that
 * one waiting thread cancels no more than one piece of work. */
static void give_way(lanes *pool, cancellation *work) {
    if (pool->awaiting_turn.last) {
        work->reason = CANCELLED_FOR_OTHERS;
        end_turn(pool);
    }
}

static bool has_proved_long(size_t bytes) {
    int64_t now = steady_microseconds();
    if (bytes >= LONG_WORK_BYTES || now < this_worker.next_cpu_look) {
        return bytes >= LONG_WORK_BYTES;
    }
    int64_t left = this_worker.cpu_at_start + SHORT_CPU_MICROSECONDS - thread_cpu_microseconds();
    this_worker.next_cpu_look = now + left;
    return left <= 0;
}

static void pace(worker_pool *self, cancellation *work, size_t bytes) {
    lanes *pool = (lanes *)self;
    bool is_long = this_worker.is_long;
    if (is_long ? work->has_hung_up && pool->is_turn_due : has_proved_long(bytes)) {
        pthread_mutex_lock(&pool->lock);
        (is_long ? give_way : enter_long_lane)(pool, work);
        pthread_mutex_unlock(&pool->lock);
    }
}

/* The short lane */

static bool post(executor *self, task *item) {
    lanes *pool = (lanes *)self;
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

static bool withdraw(worker_pool *self, task *item) {
    lanes *pool = (lanes *)self;
    pthread_mutex_lock(&pool->lock);
    bool was_queued = task_queue_remove(&pool->waiting, item);
    pool->room += was_queued;
    pthread_cond_broadcast(&pool->turn_given);
    pthread_mutex_unlock(&pool->lock);
    return was_queued;
}

/* NULL once there will be no more. */
static task *await_task(lanes *pool) {
    pthread_mutex_lock(&pool->lock);
    while (!pool->waiting.last && !pool->is_stopping) {
        pthread_cond_wait(&pool->has_work, &pool->lock);
    }
    task *item = task_queue_take(&pool->waiting);
    pool->room += item != NULL;
    pthread_mutex_unlock(&pool->lock);
    return item;
}

/* The threads */

static void *run_worker(void *context) {
    lanes *pool = context;
    setpriority(PRIO_PROCESS, (id_t)gettid(), pool->niceness);
    for (task *item = NULL; !this_worker.is_long && (item = await_task(pool));) {
        this_worker.cpu_at_start = thread_cpu_microseconds();
        this_worker.next_cpu_look = steady_microseconds() + SHORT_CPU_MICROSECONDS;
        item->run(item);
    }
    pthread_mutex_lock(&pool->lock);
    end_turn(pool);
    pool->long_room += this_worker.is_long;
    if (--pool->threads == 0) {
        pthread_cond_signal(&pool->has_no_threads);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

worker_pool *workers_start(size_t count) {
    lanes *pool = pz_allocate(NULL, 1, sizeof *pool);
    if (!pool) {
        return NULL;
    }
    *pool = (lanes){.interface = {{post}, withdraw, pace},
                    .niceness = getpriority(PRIO_PROCESS, 0) + WORKER_NICENESS,
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .has_no_threads = PTHREAD_COND_INITIALIZER,
                    .room = count * WAITING_PER_WORKER,
                    .has_work = PTHREAD_COND_INITIALIZER,
                    .long_room = count * (1 + WAITING_PER_WORKER),
                    .free_turns = count,
                    .turn_given = PTHREAD_COND_INITIALIZER};
    bool has_all = true;
    pthread_mutex_lock(&pool->lock);
    while (has_all && pool->threads < count * SHORT_THREADS_PER_WORKER) {
        has_all = add_thread(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    if (!has_all) {
        workers_stop(&pool->interface);
        return NULL;
    }
    return &pool->interface;
}

void workers_stop(worker_pool *pool) {
    lanes *self = (lanes *)pool;
    if (!self) {
        return;
    }
    pthread_mutex_lock(&self->lock);
    self->is_stopping = true;
    pthread_cond_broadcast(&self->has_work);
    while (self->threads > 0) {
        pthread_cond_wait(&self->has_no_threads, &self->lock);
    }
    pthread_mutex_unlock(&self->lock);
    pz_free(NULL, self);
}
