/* The routes that change nothing: a session as it is, was or is about to be, and queries. */
#include <inttypes.h>

#include "api/engine/events/subscription.h"
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/render.h"
#include "api/engine/log/replay.h"
#include "api/http/conditions.h"

enum { MAX_WAIT_SECONDS = 300 }; /* for longer, a stream is the better tool */

typedef struct {
    value version, wait_after, timeout;
} read_args;

const field read_fields[] = {
    {"version", FIELD_INT, offsetof(read_args, version), .max = MAX_SAFE_INTEGER},
    {"wait_after", FIELD_INT, offsetof(read_args, wait_after), .max = MAX_SAFE_INTEGER},
    {"timeout", FIELD_NUMBER, offsetof(read_args, timeout), .fallback = "25",
     .max = MAX_WAIT_SECONDS},
    {0},
};

static const read_args *args_of(const exchange *job) {
    return (const read_args *)job->args.values;
}

static void replay_past(exchange *job) {
    log_index index;
    pz_status status = log_index_build(job->memory, pz_text_span(&job->records), &index);
    if (status == PZ_OK) {
        log_entry last = log_entry_at(&index, index.count - 1);
        job->past.version = index.count - 1;
        job->past.updated_at = last.at;
        status = replay(&index, job->past.version, &last, job->memory, &job->past.state);
    }
    log_index_free(&index);
    pz_text_free(&job->records);
    if (replay_succeeded(job, status)) {
        render_session(job, &job->past);
        index.owner->destroy(job->past.state);
    }
    finish(job);
}

static void after_reading_past(exchange *job) {
    if (store_succeeded(job)) {
        proceed(job, job->replay_work, replay_past);
    } else {
        finish(job);
    }
}

static void read_past(exchange *job) {
    read_log(job, 0, (uint64_t)args_of(job)->version.integer + 1, after_reading_past);
}

static bool may_show(exchange *job, const session *held, uint64_t version) {
    if (held->owner->may_look_back && !held->owner->may_look_back(held->now.state, &job->fault)) {
        return false;
    }
    return version <= held->now.version ||
           refuse(&job->fault, PROBLEM_INVALID, "version",
                  "version is %" PRIu64 ", but this session has versions 0 to %" PRIu64, version,
                  held->now.version);
}

static void read_session(exchange *job) {
    const session *held = job->place.held;
    const value *wanted = &args_of(job)->version;
    uint64_t version = wanted->given ? (uint64_t)wanted->integer : held->now.version;
    if ((wanted->given && !may_show(job, held, version)) || !needs_content(job, version)) {
        finish(job);
    } else if (version == held->now.version) {
        show_present(job);
    } else {
        /* The start of a log never changes, so the game can go on meanwhile. */
        job->past.expires_at = held->now.expires_at;
        job->replay_work = replay_work(held);
        release_session(job);
        proceed(job, job->replay_work, read_past);
    }
}

static step read_or_wait;

static void after_waiting(exchange *job) {
    stop_listening(job);
    if (job->must_stop) {
        job->waits_until = 0;
    }
    with_session(job, read_or_wait);
}

static void wait_for_change(exchange *job) {
    sleep_until(job, job->waits_until, after_waiting);
}

static void read_or_wait(exchange *job) {
    if (job->place.held->now.version > (uint64_t)args_of(job)->wait_after.integer ||
        job->service->setup.now() >= job->waits_until) {
        read_session(job);
    } else if (start_listening(job, WANTS_NOTICE)) {
        release_session(job);
        go_home(job, wait_for_change);
    } else {
        finish(job);
    }
}

void handle_read(exchange *job) {
    const read_args *args = args_of(job);
    if (args->wait_after.given && args->version.given) {
        refuse(&job->fault, PROBLEM_INVALID, "wait_after",
               "wait_after asks for a later version and version for an earlier; give one of them");
        finish(job);
    } else if (args->wait_after.given) {
        job->waits_until = job->service->setup.now() + (int64_t)(args->timeout.number * 1000);
        with_session(job, read_or_wait);
    } else if (args->timeout.given) {
        refuse(&job->fault, PROBLEM_INVALID, "timeout",
               "timeout limits the wait of wait_after; give that too");
        finish(job);
    } else {
        with_session(job, read_session);
    }
}

static const void *state_of(const exchange *job) {
    return job->place.held ? job->place.held->now.state : NULL;
}

static void answer_query(exchange *job) {
    render_query(job, state_of(job));
    finish(job);
}

void handle_plain(exchange *job) {
    const query *question = job->match.found->question;
    call request = call_for(job, state_of(job));
    proceed(job, question->work ? question->work(&request) : 0, answer_query);
}

static void ask_session(exchange *job) {
    (needs_content(job, job->place.held->now.version) ? handle_plain : finish)(job);
}

void handle_query(exchange *job) {
    with_session(job, ask_session);
}
