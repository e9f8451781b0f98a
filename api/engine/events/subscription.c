/* Subscribes exchanges to sessions, and writes the frames that they get. */
#include "api/engine/events/subscription.h"

#include "api/engine/sessions/describe.h"

static atomic_size_t *gauge_of(api *service, interest wants) {
    return wants == WANTS_NOTICE ? &service->long_polls : &service->streams;
}

interest interest_of_stream(const exchange *job) {
    /* Without seats, all see the same. */
    viewer who = kind_of(job)->seats ? job->ticket.who : VIEWER_WATCHER;
    return job->args.omitted.bits * VIEWER_COUNT + who;
}

static session_view view_of(const session *held, interest wants) {
    omissions omitted = {held->cache.kind->large_members, wants / VIEWER_COUNT};
    return (session_view){(viewer)(wants % VIEWER_COUNT), omitted};
}

int64_t wake_time(const exchange *job, int64_t latest, int64_t deadline_at) {
    if (deadline_at == NEVER) {
        return latest;
    }
    /* Wait at least a millisecond, or a store that refuses the deadline's change would be asked in
     * a busy loop. */
    int64_t left = deadline_at - job->service->setup.now();
    int64_t due = job->service->setup.steady_now() + (left > 0 ? left : 1);
    return due < latest ? due : latest;
}

static subscriber_list *list_of_session(exchange *job) {
    session *held = job->session;
    if (!held->subscribers) {
        session_set_subscribers(&job->service->sessions, held, subscribers_new(job->memory));
        if (held->subscribers && has_shared_store(job->service)) {
            /* Another server's change may have been announced before this list existed. */
            subscribers_mark_stale(held->subscribers);
        }
    }
    return held->subscribers;
}

bool subscribe(exchange *job, interest wants) {
    subscriber_list *list = list_of_session(job);
    subscription *own = list ? pz_allocate(job->memory, 1, sizeof *own) : NULL;
    if (!own) {
        return refuse_for_memory(&job->fault);
    }
    own->subscriber = (subscriber){wants, &job->driver.waiter.wake, job->client->home};
    own->head = (pz_text){.memory = job->memory};
    own->deadline = NEVER;
    job->subscription = own;
    subscribers_add(list, &own->subscriber);
    ++*gauge_of(job->service, wants);
    return true;
}

bool follows_another_session(const exchange *job) {
    return job->subscription->subscriber.list != job->session->subscribers;
}

bool resubscribe(exchange *job) {
    subscriber_list *list = list_of_session(job);
    if (!list) {
        return refuse_for_memory(&job->fault);
    }
    subscriber *own = &job->subscription->subscriber;
    subscriber_leave(own);
    *own = (subscriber){own->wants, own->wake, own->home};
    subscribers_add(list, own);
    return true;
}

void unsubscribe(exchange *job) {
    subscription *own = job->subscription;
    if (own) {
        --*gauge_of(job->service, own->subscriber.wants);
        subscriber_leave(&own->subscriber);
        frame_release(own->shown);
        pz_text_free(&own->head);
        pz_free(job->memory, own);
        job->subscription = NULL;
    }
}

frame *frame_of_session(exchange *job, interest wants) {
    const session *held = job->session;
    frame *present = frame_new(job->memory, &job->service->replies, present_version(job));
    if (!present) {
        return NULL;
    }
    present->shows_code = shows_code(held->cache.kind, held->cache.now.state);
    present->deadline = deadline_time(&held->cache);
    describe_session(held->cache.kind, &job->ticket.key, &held->cache.now, view_of(held, wants),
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
    return describe_work(held->cache.kind, held->cache.now.state, view_of(held, wants).omitted);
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
    uint64_t wanted = subscribers_wanted(held->subscribers);
    for (interest wants = 0; wanted >> wants; wants++) {
        if ((wanted >> wants & 1) && frame_work(held, wants) <= SHORT_WORK) {
            frames[wants] = frame_of_session(job, wants);
        }
    }
    checkpoints_swap(paused);
    subscribers_publish(held->subscribers, frames);
}
