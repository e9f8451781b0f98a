/* Subscribes exchanges to sessions, and writes the frames that they get. */
#include "api/engine/events/subscription.h"

#include "api/engine/sessions/describe.h"

static atomic_size_t *gauge_of(api *service, interest wants) {
    return wants == WANTS_NOTICE ? &service->long_polls : &service->streams;
}

bool subscribe(exchange *job, interest wants) {
    session *held = job->session;
    if (!held->subscribers) {
        session_set_subscribers(&job->service->sessions, held, subscribers_new(job->memory));
        if (held->subscribers && has_shared_store(job->service)) {
            /* A notice of another server's change that came until now found no one to tell. */
            subscribers_mark_stale(held->subscribers);
        }
    }
    subscription *own = held->subscribers ? pz_allocate(job->memory, 1, sizeof *own) : NULL;
    if (!own) {
        return refuse_for_memory(&job->fault);
    }
    own->subscriber = (subscriber){wants, &job->driver.waiter.wake, job->client->home};
    job->subscription = own;
    subscribers_add(held->subscribers, &own->subscriber);
    ++*gauge_of(job->service, wants);
    return true;
}

void unsubscribe(exchange *job) {
    subscription *own = job->subscription;
    if (own) {
        --*gauge_of(job->service, own->subscriber.wants);
        subscriber_leave(&own->subscriber);
        frame_release(own->shown);
        pz_free(job->memory, own);
        job->subscription = NULL;
    }
}

frame *frame_of_session(exchange *job, interest wants) {
    const session *held = job->session;
    frame *present = frame_new(job->memory, &job->service->replies, held->cache.now.version);
    if (!present) {
        return NULL;
    }
    describe_session(held->cache.kind, &job->ticket.key, &held->cache.now, wants == WANTS_BRIEF,
                     &present->members);
    if (present->members.failed) {
        job->out_buffer.lacked_space = present->buffer.lacked_space; /* for the refusal's words */
        frame_release(present);
        return NULL;
    }
    reply_buffer_finish(&present->buffer);
    return present;
}

size_t frame_work(const session *held, interest wants) {
    return describe_work(held->cache.kind, held->cache.now.state, wants == WANTS_BRIEF);
}

void publish_change(exchange *job) {
    const session *held = job->session;
    if (!held->subscribers) {
        return;
    }
    /* A large frame is left to the streams, which write it when they are ready to send it. So a
     * change never pays for one, and a reader that has stopped costs no time. */
    frame *frames[FRAME_TYPES] = {0};
    const checkpoints *paused = checkpoints_swap(NULL); /* the frames are for other clients */
    for (interest wants = WANTS_FULL; wants <= WANTS_BRIEF; wants++) {
        if (frame_work(held, wants) <= SHORT_WORK && subscribers_want(held->subscribers, wants)) {
            frames[wants] = frame_of_session(job, wants);
        }
    }
    checkpoints_swap(paused);
    subscribers_publish(held->subscribers, frames);
}
