/* POST /KIND, /KIND/import and /KIND/{id}/copy: the first change of a new session. */
#include "api/base/join_code.h"
#include "api/engine/handlers/change.h"
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/import_history.h"
#include "api/engine/handlers/render.h"
#include "api/engine/open.h"
#include "api/engine/sessions/code_record.h"
#include "api/engine/sessions/eviction.h"
#include "api/engine/sessions/load.h"
#include "api/engine/sessions/release.h"
#include "api/http/input/file.h"

enum { LARGE_COPY = 256 * 1024 }; /* bytes of payload */

static step estimate_work, decide, start, check_original, read_original, date_copy;
static step look_for_source, refuse_source, open_source, check_source, read_source;

static void name_new_session(exchange *job) {
    job->change.entry = (log_entry){ENTRY_CREATE, .name = pz_span_of(kind_of(job)->name)};
    job->ticket = ticket_new();
    if (kind_of(job)->seats) {
        join_code code = join_code_of(&job->ticket);
        job->change.seats = (seats){join_code_key(kind_of(job)->name, &code)};
    }
}

next handle_create(exchange *job) {
    if (!has_room_for_a_session(job->service, &job->fault)) {
        return done();
    }
    const contest_host *host = kind_of(job)->hosts_contests;
    if (host && host->source(job->args.values)) {
        return then(look_for_source);
    }
    name_new_session(job);
    return after_holding(estimate_work);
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
    request.reply = &offer.reply;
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

/* There may be no memory for both a large session and its copy. So if the store can load the
 * original again, its state is dropped, and the copy is not refused as growth. */
static bool may_displace_original(const exchange *job) {
    return job->match.route->handler == handle_copy && job->service->setup.logs->is_durable;
}

static bool displaces_original(const exchange *job) {
    return may_displace_original(job) && job->change.payload.size >= LARGE_COPY;
}

static next start(exchange *job) {
    session *held = job->session;
    change decided = change_of(job);
    session_begin(&job->service->sessions, held, kind_of(job));
    memory_use usual = budget_count_as(displaces_original(job) ? USE_RESTORING : USE_GROWTH);
    pz_status status = cache_start(&held->cache, job->change.entry.name, &decided);
    budget_count_as(usual);
    advance_session(job, job->match.route->action, &job->change.entry);
    if (!succeeded(&job->fault, status, NULL, NULL)) {
        return done();
    }
    add_location(job);
    job->reply.status = 201;
    step *commit = has_history(job) ? commit_imported_history : commit_change;
    /* If another session has this join code, it starts again: a new id gives a new code. */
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
    bool may_go_on = version_matches(job) && has_room_for_a_session(job->service, &job->fault);
    return may_go_on ? after_work(copy->work ? copy->work(&request) : 0, read_original) : done();
}

static next read_original(exchange *job) {
    call request = call_for(job, job->session->cache.now.state);
    proposal offer = begin_entry(job);
    memory_use usual = budget_count_as(may_displace_original(job) ? USE_RESTORING : USE_GROWTH);
    decision verdict = job->match.route->action->decide(&request, &offer);
    budget_count_as(usual);
    if (verdict == REFUSED) {
        return done();
    }
    if (displaces_original(job)) {
        cache_drop_state(&job->session->cache);
    }
    release_session(job);
    name_new_session(job);
    return after_holding(date_copy);
}

static next date_copy(exchange *job) {
    begin_entry(job);
    return end_entry(job, CHANGED) ? then(start) : done();
}

/* A contest that is made `from` a game likewise reads the game, and then starts a session. */

static next look_for_source(exchange *job) {
    pz_span id = kind_of(job)->hosts_contests->source(job->args.values)->text;
    if (!ticket_read(id, &job->ticket) || job->ticket.who != VIEWER_CREATOR) {
        return then(refuse_source);
    }
    job->kind = NULL;
    return or_if_missing(with_state(open_source), refuse_source);
}

static next refuse_source(exchange *job) {
    refuse(&job->fault, PROBLEM_INVALID, "from",
           "from must be the id, and not the watch_id, of a minesweeper game or a maze that has "
           "not expired");
    return done();
}

static next open_source(exchange *job) {
    if (!job->session->cache.kind->in_contests) {
        return then(refuse_source);
    }
    release_session(job);
    return with_session(check_source);
}

static next check_source(exchange *job) {
    const entrance *in_contest = job->session->cache.now.entrance;
    if (in_contest && !in_contest->is_closed) {
        refuse(&job->fault, PROBLEM_HIDDEN, "from",
               "that game is part of a contest; its puzzle can be used again once that has closed");
    }
    return after_work(SIZE_MAX, read_source);
}

static next read_source(exchange *job) {
    job->kind = job->match.route->kind;
    name_new_session(job);
    call request = call_for(job, job->session->cache.now.state);
    request.source = job->session->cache.kind;
    proposal offer = begin_entry(job);
    if (job->match.route->action->decide(&request, &offer) == REFUSED) {
        return done();
    }
    release_session(job);
    return after_holding(date_copy);
}
