/* GET /KIND/{id}/events: server-sent events. The host pulls them as fast as its client reads. */
#include <inttypes.h>
#include <string.h>

#include "api/engine/driver.h"
#include "api/engine/events/subscription.h"
#include "api/engine/handlers/handlers.h"
#include "api/engine/open.h"
#include "api/engine/sessions/describe.h"
#include "api/http/headers.h"

/* Proxies drop a connection that is silent for 30 or 60 seconds. */
enum { HEARTBEAT_MILLISECONDS = 15000 };

/* Fits the start of an event, with a version, a seat's id and a code. */
enum { MAX_HEAD_SIZE = 160 };

/* It has no writer: the events are made here. */
const format events_formats[] = {{"events", "text/event-stream"}, {0}};

static step open_stream, queue_present, write_present, check_for_update, read_on;

next handle_events(exchange *job) {
    (void)job;
    return with_session(open_stream);
}

static next open_stream(exchange *job) {
    add_header(&job->reply, "X-Accel-Buffering", "no"); /* or nginx holds events back */
    /* For HEAD, libmicrohttpd would write a stray chunk of a stream. */
    job->reply.is_stream = strcmp(job->request.method, "HEAD") != 0;
    job->reply.is_length_unknown = !job->reply.is_stream;
    if (!job->reply.is_stream || !subscribe(job, interest_of_stream(job))) {
        return done();
    }
    /* So that sending an event needs no memory. */
    if (!pz_text_reserve(&job->subscription->head, MAX_HEAD_SIZE)) {
        refuse_for_memory(&job->fault);
    }
    return then(queue_present);
}

static next queue_present(exchange *job) {
    if (follows_another_session(job) && !resubscribe(job)) {
        return done();
    }
    subscriber *own = &job->subscription->subscriber;
    if (subscriber_catch_up(own, NULL)) {
        return done();
    }
    return after_work(frame_work(job->session, own->wants), write_present);
}

static next write_present(exchange *job) {
    subscriber *own = &job->subscription->subscriber;
    frame *present = frame_of_session(job, own->wants);
    if (present) {
        subscriber_catch_up(own, present);
    } else {
        refuse_for_memory(&job->fault);
    }
    return done();
}

/* Sending */

static void begin_state_event(exchange *job, frame *shown) {
    subscription *own = job->subscription;
    pz_text_clear(&own->head);
    pz_text_printf(&own->head, "id: %" PRIu64 "\nevent: state\ndata: {", shown->version);
    describe_secrets(kind_of(job), &job->ticket, shown->shows_code, &own->head);
    pz_text_add_char(&own->head, ',');
    own->shown = shown;
    own->deadline = shown->deadline;
    own->unsent[0] = pz_text_span(&own->head);
    own->unsent[1] = pz_text_span(&shown->members);
    own->unsent[2] = pz_span_of("}\n\n");
}

/* False if there is nothing to send for now. */
static bool begin_event(exchange *job) {
    subscription *own = job->subscription;
    frame_release(own->shown);
    own->shown = NULL;
    if (own->is_over) {
        return false;
    }
    int64_t now = job->service->setup.steady_now();
    update latest = subscriber_update(&own->subscriber);
    if (latest == UPDATE_FRAME) {
        begin_state_event(job, subscriber_take(&own->subscriber));
    } else if (latest == UPDATE_END) {
        own->unsent[0] = pz_span_of("event: end\ndata: {}\n\n");
        own->is_over = true;
    } else if (job->must_stop_waiting || job->fault.code) {
        own->is_over = true; /* with no `end`, so the client comes back */
        return false;
    } else if (now >= own->heartbeat_at) {
        own->unsent[0] = pz_span_of(":\n\n");
    } else {
        return false;
    }
    own->heartbeat_at = now + HEARTBEAT_MILLISECONDS;
    return true;
}

static size_t copy_unsent(subscription *own, char *out, size_t room) {
    size_t pieces_left = own->unsent[1].size / SPOOLED_REPLY;
    size_t size = 0;
    for (pz_span *part = own->unsent; part < own->unsent + PZ_COUNT(own->unsent); part++) {
        size_t taken = part->size < room - size ? part->size : room - size;
        if (taken) {
            memcpy(out + size, part->data, taken);
            *part = pz_span_after(*part, taken);
            size += taken;
        }
    }
    if (own->unsent[1].size / SPOOLED_REPLY != pieces_left) {
        reply_buffer_page_out(&own->shown->buffer); /* or all that was sent would stay in memory */
    }
    return size;
}

bool exchange_read(exchange *job, char *out, size_t room, size_t *size) {
    subscription *own = job->subscription;
    if (own->is_refreshing && job->fault.code == PROBLEM_UNAVAILABLE) {
        /* It waits for the store, since an EventSource that came back to a 503 would give up. */
        job->fault.code = PROBLEM_NONE;
    }
    *size = copy_unsent(own, out, room);
    while (*size < room && begin_event(job)) {
        *size += copy_unsent(own, out + *size, room - *size);
    }
    bool goes_on = *size > 0 || !own->is_over;
    if (*size == 0 && goes_on) {
        drive(job,
              after_update(wake_time(job, own->heartbeat_at, own->deadline), check_for_update));
    }
    return goes_on;
}

/* Waking */

static next check_for_update(exchange *job) {
    subscription *own = job->subscription;
    update latest = job->must_stop_waiting ? UPDATE_NONE : subscriber_update(&own->subscriber);
    bool is_due = latest == UPDATE_NONE && !job->must_stop_waiting &&
                  own->deadline <= job->service->setup.now();
    own->is_refreshing = latest == UPDATE_STALE || is_due;
    if (latest == UPDATE_BEHIND) {
        return with_session(queue_present);
    }
    return own->is_refreshing ? with_session(read_on) : done();
}

/* Loading the session has published whatever was new. */
static next read_on(exchange *job) {
    return follows_another_session(job) ? then(queue_present) : done();
}
