/* POST /KIND, /KIND/import and /KIND/{id}/copy: the first change of a new session. */
#include "api/base/join_code.h"
#include "api/engine/handlers/change.h"
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/import_history.h"
#include "api/engine/handlers/render.h"
#include "api/engine/sessions/code_record.h"
#include "api/engine/sessions/eviction.h"
#include "api/engine/sessions/load.h"
#include "api/engine/sessions/release.h"
#include "api/http/input/file.h"

enum { LARGE_COPY = 256 * 1024 }; /* bytes of payload */

static step estimate_work, decide, start, check_original, read_original, date_copy;

static bool has_room_for_a_session(exchange *job) {
    evict_if_memory_is_short(job->service);
    return budget_allows_new_session(job->service->setup.memory) ||
           refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
                  "the server has no memory for a new session (--max-memory); delete one, or try "
                  "again later");
}

static next after_opening_session(exchange *job, step *following) {
    job->change.entry = (log_entry){ENTRY_CREATE, .name = pz_span_of(kind_of(job)->name)};
    job->ticket = ticket_new();
    if (kind_of(job)->seats) {
        join_code code = join_code_of(&job->ticket);
        job->change.seats = (seats){join_code_key(kind_of(job)->name, &code)};
    }
    return after_holding(following);
}

next handle_create(exchange *job) {
    return has_room_for_a_session(job) ? after_opening_session(job, estimate_work) : done();
}

static next estimate_work(exchange *job) {
    const route *row = job->match.route;
    if (row->readers) {
        return after_work(SIZE_MAX, decide); /* even a short file may describe a large puzzle */
    }
    call request = call_for(job, NULL);
    return after_work(row->action->work ? row->action->work(&request) : 0, decide);
}

static decision read_import(exchange *job, const call *request, pz_text *payload) {
    bool is_read =
        file_read(job->match.route->readers, &job->args, job->request.headers[HEADER_CONTENT_TYPE],
                  pz_text_span(&job->body), request, payload);
    return is_read ? CHANGED : REFUSED;
}

static bool has_history(const exchange *job) {
    return job->match.route->readers && kind_of(job)->imports_history;
}

static next decide(exchange *job) {
    const route *row = job->match.route;
    call request = call_for(job, NULL);
    proposal offer = begin_entry(job);
    decision verdict = row->readers ? read_import(job, &request, offer.payload)
                                    : row->action->decide(&request, &offer);
    if (!end_entry(job, verdict)) {
        return done();
    }
    if (has_history(job)) {
        split_imported_history(job);
    }
    return then(start);
}

/* There may be no memory for both. So where the store can give the original again, a large copy
 * takes its place, and is no growth. */
static bool displaces_original(const exchange *job) {
    return job->match.route->handler == handle_copy && job->service->setup.logs->is_durable &&
           job->change.payload.size >= LARGE_COPY;
}

static next start(exchange *job) {
    session *held = job->session;
    change decided = change_of(job);
    session_begin(&job->service->sessions, held, kind_of(job));
    advance_session(job, job->match.route->action, &job->change.entry);
    held->memory.use = displaces_original(job) ? USE_TEMPORARY : USE_GROWTH;
    pz_status status =
        held->cache.kind->start(&held->memory.allocator, &decided, &held->cache.now.state);
    held->memory.use = USE_GROWTH;
    if (!succeeded(&job->fault, status, NULL, NULL)) {
        return done();
    }
    add_location(job);
    job->reply.status = 201;
    step *commit = has_history(job) ? commit_imported_history : commit_change;
    /* Should another session have the code, a new id gives a new one. */
    return seats_in(&held->cache) ? after_recording_code(job, commit, start_again) : then(commit);
}

/* A copy reads one session and then starts another, so it never holds two. */

next handle_copy(exchange *job) {
    (void)job;
    return with_session(check_original);
}

static next check_original(exchange *job) {
    const action *copy = job->match.route->action;
    call request = call_for(job, job->session->cache.now.state);
    bool may_go_on = version_matches(job) && has_room_for_a_session(job);
    return may_go_on ? after_work(copy->work ? copy->work(&request) : 0, read_original) : done();
}

static next read_original(exchange *job) {
    call request = call_for(job, job->session->cache.now.state);
    proposal offer = begin_entry(job);
    if (job->match.route->action->decide(&request, &offer) == REFUSED) {
        return done();
    }
    if (displaces_original(job)) {
        cache_drop_state(&job->session->cache);
    }
    release_session(job);
    return after_opening_session(job, date_copy);
}

static next date_copy(exchange *job) {
    begin_entry(job);
    return end_entry(job, CHANGED) ? then(start) : done();
}
