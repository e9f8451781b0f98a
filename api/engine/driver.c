/* The only code that moves an exchange between threads, makes it wait, cancels or answers it. An
 * exchange's home is the event loop of its connection: it starts, sleeps and is answered there. */
#include "api/engine/driver.h"

#include "api/engine/contests/crossing.h"
#include "api/engine/events/subscription.h"
#include "api/engine/reply.h"
#include "api/engine/sessions/eviction.h"
#include "api/engine/sessions/release.h"
#include "api/engine/store_errors.h"

/* Once it is HANDED_OFF, the exchange may be on another thread, or gone. */
typedef enum { READY, HANDED_OFF } progress;

static progress provide(exchange *job);
static void take_step(exchange *job);

void drive(exchange *job, next first) {
    job->driver.awaited = job->fault.code ? done() : first;
    while (provide(job) == READY) {
        take_step(job);
    }
}

static next clean_up(exchange *job) {
    step *last = job->driver.clean_up;
    job->driver.clean_up = NULL;
    return last ? last(job) : done();
}

/* A refusal ends the request, unless it is a 404 that `or_if_missing` has a step for. */
static next after_refusal(exchange *job) {
    driver_state *driver = &job->driver;
    step *instead = driver->if_missing;
    driver->if_missing = NULL;
    if (!instead || job->fault.code != PROBLEM_NOT_FOUND) {
        return clean_up(job);
    }
    job->fault.code = PROBLEM_NONE;
    driver->depth = driver->if_missing_depth;
    release_session(job);
    return then(instead);
}

/* Called once what the last step asked for has been provided. It checks the result of any store
 * call, and takes the step that follows. */
static void take_step(exchange *job) {
    next *awaited = &job->driver.awaited;
    step *following = awaited->then;
    bool is_record = awaited->need == NEED_RECORD;
    store_result stored =
        awaited->need == NEED_STORE || is_record ? job->driver.store_result : STORE_OK;
    if ((stored == STORE_CONFLICT || (stored == STORE_NOT_FOUND && is_record)) &&
        awaited->otherwise) {
        following = awaited->otherwise;
        job->driver.has_written = false;
    } else if (stored != STORE_OK && !job->fault.code) {
        refuse_for_store(job, stored);
    }
    if (!job->fault.code) {
        *awaited = following(job);
    }
    if (job->fault.code) {
        *awaited = after_refusal(job);
    }
}

/* Cancelling */

static const char *const cancel_details[] = {
    [CANCELLED_BY_RESET] = "the connection was reset, so the request was cancelled",
    [CANCELLED_BY_STOP] = "the server is stopping, so the request was cancelled and changed "
                          "nothing; try again shortly",
    [CANCELLED_FOR_OTHERS] = "the request was cancelled and changed nothing, since its connection "
                             "was half closed and others waited; keep it open until the answer",
    [CANCELLED_BY_FULL_QUEUE] = "the queue of long work is full; try again shortly",
};

static void refuse_as_cancelled(exchange *job, cancel_reason reason) {
    refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL, "%s", cancel_details[reason]);
}

static bool may_cancel(const exchange *job) {
    return !job->fault.code && !job->driver.has_written;
}

static void refuse_if_cancelled(exchange *job) {
    cancel_reason reason = job->driver.cancellation.reason;
    if (reason && may_cancel(job)) {
        refuse_as_cancelled(job, reason);
    }
}

/* Checkpoints are on only during the step. The driver's own code may hold locks, so it must never
 * be paused or have an allocation fail by cancelling. */
static void take_step_on_worker(exchange *job) {
    checkpoints own = {job->service->setup.workers, &job->driver.cancellation};
    checkpoints_swap(may_cancel(job) ? &own : NULL);
    if (!current_checkpoints || checkpoint_passes(0)) {
        take_step(job);
    }
    bool is_cancelled = work_is_cancelled();
    checkpoints_swap(NULL);
    if (is_cancelled) {
        /* This replaces the step's own refusal, which blames memory. */
        refuse_as_cancelled(job, own.work->reason);
        job->driver.awaited = done();
    }
}

/* Going on after a hand-off */

static exchange *exchange_of(task *item) {
    return CONTAINER_OF(item, exchange, driver.waiter.wake);
}

static void resume_on_worker(task *item) {
    exchange *job = exchange_of(item);
    job->driver.is_on_worker = true;
    do {
        take_step_on_worker(job);
    } while (provide(job) == READY);
}

static void resume_at_home(task *item) {
    exchange *job = exchange_of(item);
    job->driver.is_on_worker = false;
    job->driver.is_asleep = false;
    refuse_if_cancelled(job);
    take_step(job);
    drive(job, job->driver.awaited);
}

/* `exchange_cancel` has taken it out of a queue. If it is too late to cancel, it joins the queue
 * again. */
static void resume_withdrawn(task *item) {
    exchange *job = exchange_of(item);
    job->driver.is_on_worker = false;
    refuse_if_cancelled(job);
    drive(job, job->driver.awaited);
}

static void provide_on_worker(task *item) {
    exchange *job = exchange_of(item);
    job->driver.is_on_worker = true;
    provide(job);
}

static void provide_at_home(task *item) {
    exchange *job = exchange_of(item);
    job->driver.is_on_worker = false;
    provide(job);
}

static bool post(exchange *job, executor *destination, void (*run)(task *item)) {
    job->driver.waiter.wake.run = run;
    return destination->post(destination, &job->driver.waiter.wake);
}

/* Providing what a step asks for */

static progress move_to_worker(exchange *job) {
    if (job->driver.is_on_worker) {
        return READY;
    }
    if (post(job, &job->service->setup.workers->queue, resume_on_worker)) {
        return HANDED_OFF;
    }
    refuse_as_cancelled(job, CANCELLED_BY_FULL_QUEUE);
    return READY;
}

static progress hold_session(exchange *job) {
    session_waiter *waiter = &job->driver.waiter;
    waiter->wake.run = resume_at_home;
    hold_result result =
        session_hold(&job->service->sessions, log_key_of(job), waiter, &job->session);
    if (result == HOLD_QUEUED) {
        return HANDED_OFF;
    }
    if (result == HOLD_NO_MEMORY) {
        refuse_for_memory(&job->fault);
    } else {
        evict_if_memory_is_short(job->service);
    }
    return READY;
}

/* The store may finish before its call returns, or after. Whichever of the two threads comes second
 * takes the next step. */
static bool arrives_second(exchange *job) {
    return atomic_fetch_add(&job->driver.store_arrivals, 1) == 1;
}

static void on_store_done(store_call *request, store_result result) {
    exchange *job = CONTAINER_OF(request, exchange, store_call);
    job->driver.store_result = result;
    if (arrives_second(job)) {
        post(job, job->driver.waiter.home, resume_at_home);
    }
}

static progress call_store(exchange *job) {
    atomic_store_explicit(&job->driver.store_arrivals, 0, memory_order_relaxed);
    job->store_call.done = on_store_done;
    job->driver.awaited.operation(job->service->setup.logs, &job->store_call);
    return arrives_second(job) ? READY : HANDED_OFF;
}

static progress sleep_until_update(exchange *job) {
    release_session(job);
    if (job->driver.is_on_worker) {
        post(job, job->driver.waiter.home, provide_at_home);
        return HANDED_OFF;
    }
    job->driver.waiter.wake.run = resume_at_home;
    job->driver.is_asleep = true;
    subscriber_sleep(&job->subscription->subscriber);
    exchange_tick(job);
    return HANDED_OFF;
}

static progress enter_subroutine(exchange *job) {
    driver_state *driver = &job->driver;
    if (driver->depth == PZ_COUNT(driver->callers)) {
        refuse(&job->fault, PROBLEM_INTERNAL, NULL, "steps nest too deeply; please report this");
        return READY;
    }
    if (driver->awaited.otherwise) {
        driver->if_missing = driver->awaited.otherwise;
        driver->if_missing_depth = driver->depth;
    }
    driver->callers[driver->depth++] = driver->awaited.then;
    driver->awaited.then = driver->awaited.subroutine;
    return READY;
}

static progress return_to_caller(exchange *job) {
    driver_state *driver = &job->driver;
    driver->awaited.then = driver->callers[--driver->depth];
    if (driver->depth == driver->if_missing_depth) {
        driver->if_missing = NULL;
    }
    return READY;
}

static progress answer(exchange *job) {
    /* After a refusal there may be a large change to take back. With no worker free, it is done
     * here. */
    if (job->fault.code && !job->driver.is_on_worker && release_work(job) > SHORT_WORK &&
        post(job, &job->service->setup.workers->queue, provide_on_worker)) {
        return HANDED_OFF;
    }
    job->driver.depth = 0;
    job->driver.if_missing = NULL;
    release_session(job);
    if (job->crossing) {
        end_visit(job); /* a stream goes on after a refusal */
    }
    complete_reply(job);
    if (job->driver.is_on_worker) {
        post(job, job->driver.waiter.home, provide_at_home);
    } else {
        job->client->answered(job->client);
    }
    return HANDED_OFF;
}

static progress provide(exchange *job) {
    switch (job->driver.awaited.need) {
    case NEED_WORKER:
        return move_to_worker(job);
    case NEED_SESSION:
        return hold_session(job);
    case NEED_STORE:
        job->driver.has_written |= job->driver.awaited.operation != job->service->setup.logs->read;
        job->store_call.key = *log_key_of(job);
        return call_store(job);
    case NEED_RECORD:
        return call_store(job);
    case NEED_UPDATE:
        return sleep_until_update(job);
    case NEED_SUBROUTINE:
        return enter_subroutine(job);
    case NEED_RETURN:
        return return_to_caller(job);
    case NEED_ANSWER:
        return answer(job);
    case NEED_NOTHING:
        break;
    }
    return READY;
}

/* How the host ends a sleep */

bool exchange_tick(exchange *job) {
    const driver_state *driver = &job->driver;
    if (driver->is_asleep &&
        (job->must_stop_waiting || job->service->setup.steady_now() >= driver->awaited.wake_at)) {
        subscriber_wake(&job->subscription->subscriber);
    }
    return driver->is_asleep;
}

void exchange_stop_waiting(exchange *job) {
    job->must_stop_waiting = true;
    exchange_tick(job);
}

/* How the host ends work */

void exchange_note_hang_up(exchange *job) {
    job->driver.cancellation.has_hung_up = true;
}

void exchange_cancel(exchange *job, cancel_reason reason) {
    driver_state *driver = &job->driver;
    worker_pool *workers = job->service->setup.workers;
    cancel_reason none = NOT_CANCELLED;
    bool is_first = atomic_compare_exchange_strong(&driver->cancellation.reason, &none, reason);
    exchange_stop_waiting(job);
    if (session_withdraw(&driver->waiter)) {
        job->session = NULL;
        post(job, driver->waiter.home, resume_withdrawn);
    } else if (is_first && workers->withdraw(workers, &driver->waiter.wake)) {
        post(job, driver->waiter.home, resume_withdrawn);
    }
}
