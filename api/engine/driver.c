/* Moves an exchange between its home, the workers, a session's queue and the store. */
#include "api/engine/exchange.h"
#include "api/http/headers.h"

static exchange *exchange_of(task *item) {
    return CONTAINER_OF(item, exchange, place.wake);
}

static void go_on_at_home(task *item) {
    exchange *job = exchange_of(item);
    job->on_worker = false;
    job->next(job);
}

static void go_on_at_worker(task *item) {
    exchange *job = exchange_of(item);
    job->on_worker = true;
    job->next(job);
}

static void send_home(exchange *job) {
    job->place.wake.run = go_on_at_home;
    job->place.home->post(job->place.home, &job->place.wake);
}

void go_home(exchange *job, step *next) {
    if (job->on_worker) {
        job->next = next;
        send_home(job);
    } else {
        next(job);
    }
}

void proceed(exchange *job, size_t work, step *next) {
    if (work <= SHORT_WORK || job->on_worker) {
        next(job);
        return;
    }
    executor *workers = job->service->setup.workers;
    job->next = next;
    job->place.wake.run = go_on_at_worker;
    if (!workers->post(workers, &job->place.wake)) {
        refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
               "the queue of long work is full; try again shortly");
        finish(job);
    }
}

void hold_session(exchange *job, step *next) {
    job->next = next;
    job->place.wake.run = go_on_at_home;
    turn_result result = session_hold(&job->service->sessions, &job->pass.key, &job->place);
    if (result == TURN_NOW) {
        make_room(job->service);
        next(job);
    } else if (result == TURN_NO_MEMORY) {
        refuse_for_memory(&job->fault);
        finish(job);
    }
}

void release_session(exchange *job) {
    session *held = job->place.held;
    if (!held) {
        return;
    }
    if (job->change.is_unstored && held->now.version == 0) {
        session_end(&job->service->sessions, held);
    } else if (job->change.is_unstored) {
        session_drop_cache(held);
        held->now = job->change.stored;
        held->now.state = NULL;
    }
    if (job->service->setup.logs->is_durable) {
        held->used_at = job->service->setup.now();
    }
    job->change.is_unstored = false;
    job->place.held = NULL;
    session_release(&job->service->sessions, held);
}

/* The store may finish before its call returns or after. Whoever comes second goes on. */
static bool arrives_second(exchange *job) {
    return atomic_fetch_add(&job->arrivals, 1) == 1;
}

static void store_done(store_call *storing, store_result result) {
    exchange *job = CONTAINER_OF(storing, exchange, storing);
    job->stored = result;
    if (arrives_second(job)) {
        send_home(job);
    }
}

void call_store(exchange *job, store_operation *operation, step *next) {
    job->next = next;
    job->arrivals = 0;
    job->storing.key = job->pass.key;
    job->storing.done = store_done;
    operation(job->service->setup.logs, &job->storing);
    if (arrives_second(job)) {
        next(job);
    }
}

void read_log(exchange *job, uint64_t first, uint64_t most, step *next) {
    pz_text_clear(&job->records);
    job->storing = (store_call){.version = first, .most = most, .records = &job->records};
    call_store(job, job->service->setup.logs->read, next);
}

static void seal_reply(exchange *job) {
    pz_text_free(&job->body); /* an import's file, which a slow reader must not keep in memory */
    if (job->out.failed && !job->fault.code) {
        refuse_for_memory(&job->fault);
    }
    if (job->fault.code) {
        pz_text_free(&job->out);
        problem_write(&job->fault, &job->out);
        pz_text_add_char(&job->out, '\n');
        job->reply = (http_reply){.status = problem_status(&job->fault)};
        add_header(job, "Content-Type", "application/problem+json");
    } else if (job->form && job->reply.status != 304) {
        add_header(job, "Content-Type", job->form->media_type);
    }
    job->reply.body = pz_text_span(&job->out);
    if (job->out.failed) {
        job->reply = out_of_memory_reply;
    }
    add_common_headers(job);
}

static void tell_client(exchange *job) {
    job->peer->answered(job->peer);
}

void finish(exchange *job) {
    release_session(job);
    if (!job->is_sealed) {
        job->is_sealed = true;
        seal_reply(job);
    }
    go_home(job, tell_client);
}
