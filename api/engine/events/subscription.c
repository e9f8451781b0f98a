/* Joins exchanges to audiences, and wakes them when their time comes. */
#include "api/engine/events/subscription.h"

#include "api/engine/handlers/render.h"

static atomic_size_t *gauge_of(api *service, interest wants) {
    return wants == WANTS_NOTICE ? &service->long_polls : &service->streams;
}

static void wake_up(task *item) {
    exchange *job = CONTAINER_OF(item, exchange, place.wake);
    job->is_asleep = false;
    job->next(job);
}

bool start_listening(exchange *job, interest wants) {
    session *held = job->place.held;
    if (!held->listeners) {
        session_set_audience(&job->service->sessions, held, audience_new(job->memory));
        if (held->listeners && is_shared(job->service)) {
            audience_doubt(held->listeners); /* a hint that came until now found no one to tell */
        }
    }
    job->ear = held->listeners ? pz_allocate(job->memory, 1, sizeof *job->ear) : NULL;
    if (!job->ear) {
        return refuse_for_memory(&job->fault);
    }
    job->ear->member = (listener){wants, &job->place.wake, job->place.home};
    audience_join(held->listeners, &job->ear->member);
    ++*gauge_of(job->service, wants);
    return true;
}

void stop_listening(exchange *job) {
    if (job->ear) {
        --*gauge_of(job->service, job->ear->member.wants);
        listener_leave(&job->ear->member);
        frame_release(job->ear->shown);
        pz_free(job->memory, job->ear);
        job->ear = NULL;
    }
}

void sleep_until(exchange *job, int64_t time, step *next) {
    job->next = next;
    job->place.wake.run = wake_up;
    job->is_asleep = true;
    job->wake_at = time;
    listener_sleep(&job->ear->member);
    exchange_tick(job);
}

bool exchange_tick(exchange *job) {
    if (job->is_asleep && (job->must_stop || job->service->setup.now() >= job->wake_at)) {
        listener_rouse(&job->ear->member);
    }
    return job->is_asleep;
}

void exchange_stop_waiting(exchange *job) {
    job->must_stop = true;
    exchange_tick(job);
}

frame *frame_of_session(exchange *job, interest sort) {
    const session *held = job->place.held;
    frame *present = frame_new(job->memory, held->now.version);
    if (!present) {
        return NULL;
    }
    render_members(held->owner, &job->pass.key, &held->now, sort == WANTS_BRIEF, &present->members);
    if (present->members.failed) {
        frame_release(present);
        return NULL;
    }
    return present;
}

size_t frame_work(const session *held, interest sort) {
    return json_work(held->owner, held->now.state, sort == WANTS_BRIEF);
}

void announce_change(exchange *job) {
    const session *held = job->place.held;
    if (!held->listeners) {
        return;
    }
    /* A large frame is left to the streams, which write it when they are ready to send it. So a
     * change never pays for one, and a reader that has stopped costs no time. */
    frame *frames[FRAME_SORTS] = {0};
    for (interest sort = WANTS_FULL; sort <= WANTS_BRIEF; sort++) {
        if (frame_work(held, sort) <= SHORT_WORK && audience_wants(held->listeners, sort)) {
            frames[sort] = frame_of_session(job, sort);
        }
    }
    audience_publish(held->listeners, frames);
}
