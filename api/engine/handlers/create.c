/* POST /KIND and POST /KIND/import: a change that has no state before it. */
#include <stdio.h>

#include "api/engine/handlers/change.h"
#include "api/engine/handlers/handlers.h"
#include "api/engine/sessions/eviction.h"
#include "api/engine/sessions/release.h"
#include "api/http/headers.h"
#include "api/http/input/file.h"

static step estimate_work, decide, start;

next handle_create(exchange *job) {
    evict_if_memory_is_short(job->service);
    if (!budget_allows_new_session(job->service->setup.memory)) {
        refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
               "the server has no memory for a new session (--max-memory); delete one, or try "
               "again later");
        return done();
    }
    job->change.entry = (log_entry){ENTRY_CREATE, .name = pz_span_of(kind_of(job)->name)};
    job->ticket = ticket_new();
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

static next decide(exchange *job) {
    const route *row = job->match.route;
    call request = call_for(job, NULL);
    proposal offer = begin_entry(job);
    decision verdict = row->readers ? read_import(job, &request, offer.payload)
                                    : row->action->decide(&request, &offer);
    return end_entry(job, verdict) ? then(start) : done();
}

static next start(exchange *job) {
    session *held = job->session;
    change decided = change_of(job);
    session_begin(&job->service->sessions, held, kind_of(job));
    advance_session(job, &job->change.entry);
    pz_status status = held->kind->start(&held->memory.allocator, &decided, &held->now.state);
    if (!succeeded(&job->fault, status, NULL, NULL)) {
        return done();
    }
    snprintf(job->location, sizeof job->location, "/%s/%s", held->kind->name, job->ticket.id);
    add_header(&job->reply, "Location", job->location);
    job->reply.status = 201;
    return then(commit_change);
}
