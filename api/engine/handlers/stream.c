/* GET /KIND/{id}/events: server-sent events. The host pulls them as fast as its client reads. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "api/engine/events/subscription.h"
#include "api/engine/handlers/handlers.h"
#include "api/http/headers.h"

/* Proxies drop a connection that is silent for 30 or 60 seconds. */
enum { HEARTBEAT_MILLISECONDS = 15000 };

/* It has no writer: the events are made here. */
const format events_format = {"events", "text/event-stream"};

static void write_present(exchange *job) {
    frame *present = frame_of_session(job, job->ear->member.wants);
    if (present) {
        listener_catch_up(&job->ear->member, present);
    } else {
        refuse_for_memory(&job->fault);
    }
    finish(job);
}

static void catch_up(exchange *job) {
    listener *member = &job->ear->member;
    if (listener_catch_up(member, NULL)) {
        finish(job);
    } else {
        proceed(job, frame_work(job->place.held, member->wants), write_present);
    }
}

static void open_stream(exchange *job) {
    add_header(job, "X-Accel-Buffering", "no"); /* or nginx holds events back */
    /* For HEAD, libmicrohttpd would write a stray chunk of a stream. */
    job->reply.is_stream = strcmp(job->asked.method, "HEAD") != 0;
    if (job->reply.is_stream &&
        start_listening(job, job->args.brief.truth ? WANTS_BRIEF : WANTS_FULL)) {
        catch_up(job);
    } else {
        finish(job);
    }
}

void handle_events(exchange *job) {
    with_session(job, open_stream);
}

static void load_state(exchange *job, frame *shown) {
    struct listening *ear = job->ear;
    const char *id = job->pass.id;
    const char *quote = id[0] ? "\"" : "";
    snprintf(ear->head, sizeof ear->head, "id: %" PRIu64 "\nevent: state\ndata: {\"id\":%s%s%s,",
             shown->version, quote, id[0] ? id : "null", quote);
    ear->shown = shown;
    ear->unsent[0] = pz_span_of(ear->head);
    ear->unsent[1] = pz_text_span(&shown->members);
    ear->unsent[2] = pz_span_of("}\n\n");
}

/* False if there is nothing to send for now. */
static bool load_event(exchange *job) {
    struct listening *ear = job->ear;
    frame_release(ear->shown);
    ear->shown = NULL;
    if (ear->is_over) {
        return false;
    }
    int64_t now = job->service->setup.now();
    news latest = listener_news(&ear->member);
    if (latest == NEWS_FRAME) {
        load_state(job, listener_take(&ear->member));
    } else if (latest == NEWS_END) {
        ear->unsent[0] = pz_span_of("event: end\ndata: {}\n\n");
        ear->is_over = true;
    } else if (job->must_stop || job->fault.code) {
        ear->is_over = true; /* with no `end`, so the client comes back */
        return false;
    } else if (now >= ear->heartbeat_at) {
        ear->unsent[0] = pz_span_of(":\n\n");
    } else {
        return false;
    }
    ear->heartbeat_at = now + HEARTBEAT_MILLISECONDS;
    return true;
}

static size_t copy_unsent(struct listening *ear, char *out, size_t room) {
    size_t size = 0;
    for (pz_span *part = ear->unsent; part < ear->unsent + PZ_COUNT(ear->unsent); part++) {
        size_t taken = part->size < room - size ? part->size : room - size;
        if (taken) {
            memcpy(out + size, part->data, taken);
            *part = pz_span_after(*part, taken);
            size += taken;
        }
    }
    return size;
}

static void after_sleeping(exchange *job) {
    news latest = job->must_stop ? NEWS_NONE : listener_news(&job->ear->member);
    job->ear->is_checking = latest == NEWS_DOUBT;
    if (latest == NEWS_BEHIND || latest == NEWS_DOUBT) {
        with_session(job, latest == NEWS_BEHIND ? catch_up : finish);
    } else {
        finish(job);
    }
}

bool exchange_read(exchange *job, char *out, size_t room, size_t *size) {
    struct listening *ear = job->ear;
    if (ear->is_checking && job->fault.code == PROBLEM_UNAVAILABLE) {
        /* It waits for the store, since an EventSource that came back to a 503 would give up. */
        job->fault.code = PROBLEM_NONE;
    }
    *size = copy_unsent(ear, out, room);
    while (*size < room && load_event(job)) {
        *size += copy_unsent(ear, out + *size, room - *size);
    }
    if (*size == 0 && !ear->is_over) {
        sleep_until(job, ear->heartbeat_at, after_sleeping);
    }
    return *size > 0 || !ear->is_over;
}
