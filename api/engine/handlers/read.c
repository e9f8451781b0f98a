/* GET /KIND/{id}: a session as it is, as it was, or once it has changed. */
#include <inttypes.h>

#include "api/engine/events/subscription.h"
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/render.h"
#include "api/engine/open.h"
#include "api/engine/sessions/release.h"
#include "api/engine/sessions/replay.h"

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

static step wait_for_change, look_again;
static step pick_version, write_present, write_past;

next handle_read(exchange *job) {
    const read_args *args = args_of(job);
    if (args->wait_after.given && args->version.given) {
        refuse(&job->fault, PROBLEM_INVALID, "wait_after",
               "wait_after asks for a later version and version for an earlier; give one of them");
        return done();
    }
    if (args->timeout.given && !args->wait_after.given) {
        refuse(&job->fault, PROBLEM_INVALID, "timeout",
               "timeout limits the wait of wait_after; give that too");
        return done();
    }
    if (!args->wait_after.given) {
        return with_session(pick_version);
    }
    job->read.waits_until =
        job->service->setup.steady_now() + (int64_t)(args->timeout.number * 1000);
    return with_session(wait_for_change);
}

/* A long poll */

static next wait_for_change(exchange *job) {
    if (present_version(job) > (uint64_t)args_of(job)->wait_after.integer ||
        job->service->setup.steady_now() >= job->read.waits_until) {
        return then(pick_version);
    }
    int64_t wake_at = wake_time(job, job->read.waits_until, deadline_time(&job->session->cache));
    return subscribe(job, WANTS_NOTICE) ? after_update(wake_at, look_again) : done();
}

static next look_again(exchange *job) {
    unsubscribe(job);
    if (job->must_stop_waiting) {
        job->read.waits_until = 0;
    }
    return with_session(wait_for_change);
}

/* The present or the past */

static bool may_show(exchange *job, uint64_t version) {
    const session *held = job->session;
    if (held->cache.kind->may_look_back &&
        !held->cache.kind->may_look_back(held->cache.now.state, &job->fault)) {
        return false;
    }
    return version <= held->cache.now.version ||
           refuse(&job->fault, PROBLEM_INVALID, "version",
                  "version is %" PRIu64 ", but this session has versions 0 to %" PRIu64, version,
                  held->cache.now.version);
}

static next pick_version(exchange *job) {
    const session *held = job->session;
    const value *wanted = &args_of(job)->version;
    uint64_t version = wanted->given ? (uint64_t)wanted->integer : present_version(job);
    if ((wanted->given && !may_show(job, version)) || !needs_content(job, version)) {
        return done();
    }
    if (version == present_version(job)) {
        return after_work(render_work(job, held->cache.now.state), write_present);
    }
    job->read.expires_at = held->cache.now.expires_at;
    release_session(job); /* the start of a log never changes, so the game can go on meanwhile */
    return after_replay(job, REPLAY_TO_SHOW, version, write_past);
}

static next write_present(exchange *job) {
    render_session(job, &job->session->cache.now, NULL);
    return done();
}

static next write_past(exchange *job) {
    snapshot *past = &job->replay->built.now;
    past->expires_at = job->read.expires_at;
    render_session(job, past, NULL);
    return done();
}
