/* POST /KIND/{id}/ACTION, such as a click, and POST /KIND/{id}/undo.
 *
 * A change is decided, applied to the cached state, written as a reply, and only then appended to
 * the log. The session is held throughout, so no one sees it early. Whatever fails on the way,
 * releasing the session takes the change back: a request that gets an error has changed nothing. */
#include "api/engine/handlers/change.h"

#include <stdio.h>

#include "api/engine/contests/game_sync.h"
#include "api/engine/events/subscription.h"
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/idempotency_key.h"
#include "api/engine/handlers/render.h"
#include "api/engine/handlers/undo.h"
#include "api/engine/open.h"
#include "api/engine/sessions/code_record.h"
#include "api/engine/sessions/release.h"
#include "api/engine/store_errors.h"

enum {
    MAX_VERSION = 1000000, /* with the size, this bounds the time and memory of a replay */
    MAX_LOG_SIZE = 256 * 1024 * 1024,
    MAX_CONFLICTS = 32, /* with other servers, before the client is told to try again */
};

static step check_conditions, decide, apply, estimate_reply, write_reply_and_store, publish, answer,
    lose_race;

static next begin_change(exchange *job, log_entry entry) {
    job->change.entry = entry;
    return read_idempotency_key(job) ? with_session(check_conditions) : done();
}

next handle_action(exchange *job) {
    return begin_change(job, entry_for(job->match.route->action));
}

next handle_undo(exchange *job) {
    return begin_change(job, (log_entry){ENTRY_UNDO});
}

static size_t work_to_change(exchange *job) {
    const action *requested = job->match.route->action;
    call request = call_for(job, job->session->cache.now.state);
    size_t writing = render_work(job, request.state);
    size_t changing = requested->work ? requested->work(&request) : 0;
    return changing > writing ? changing : writing;
}

static next check_conditions(exchange *job) {
    if (is_repeat(job)) {
        return then(answer_repeat);
    }
    bool may_go_on = is_open_for_moves(job) && version_matches(job) &&
                     format_allows(job, job->session->cache.now.state);
    return may_go_on ? after_work(work_to_change(job), decide) : done();
}

next change_held_session(exchange *job) {
    job->change.entry = entry_for(job->match.route->action);
    return after_work(work_to_change(job), decide);
}

/* Deciding */

static extras extras_of(exchange *job) {
    reply_extras *texts = &job->change.extras;
    bool is_json = job->format == &session_json_format;
    /* With an Idempotency-Key the note is always written, since a repeat may ask for text. */
    return (extras){&texts->members, is_json ? &texts->large : NULL,
                    !is_json || job->change.has_key ? &texts->note : NULL,
                    &job->args.omitted_extras};
}

static bool buffers_had_memory(exchange *job) {
    const change_state *own = &job->change;
    return !(own->arguments.failed || own->payload.failed || own->extras.members.failed ||
             own->extras.large.failed || own->extras.note.failed) ||
           refuse_for_memory(&job->fault);
}

static bool refuse_full_log(exchange *job) {
    const kind *full = kind_of(job);
    char cure[MAX_PATTERN_SIZE * 2] = "a new one";
    if (full->copy.decide) {
        snprintf(cure, sizeof cure, "a new one, which POST /%s/{id}/copy makes", full->name);
    }
    return refuse(&job->fault, PROBLEM_SESSION_FULL, NULL,
                  "a session holds at most %d changes or %d MB of them; this one can still be "
                  "read, but go on in %s",
                  MAX_VERSION, MAX_LOG_SIZE >> 20, cure);
}

static bool log_has_room(exchange *job) {
    const session *held = job->session;
    size_t size = job->change.payload.size;
    if (job->change.entry.type != ENTRY_CREATE &&
        (held->known.version >= MAX_VERSION || held->known.log_size + size > MAX_LOG_SIZE)) {
        return refuse_full_log(job);
    }
    /* An undo is small, and may be what frees memory. */
    bool counts_log = !job->service->setup.logs->is_durable && job->change.entry.type != ENTRY_UNDO;
    /* Refusing now is cheaper than taking the change back when memory runs out. */
    return budget_allows_entry(job->service->setup.memory, counts_log ? held->known.log_size : 0,
                               size) ||
           refuse_for_memory(&job->fault);
}

proposal begin_entry(exchange *job) {
    log_entry *entry = &job->change.entry;
    date_entry(job, entry, time_for_change(job));
    return (proposal){&job->change.payload, entry->at, extras_of(job)};
}

bool end_entry(exchange *job, decision verdict) {
    change_state *own = &job->change;
    arguments_describe(job->match.route->fields, &job->args, &own->arguments);
    own->entry.arguments = pz_text_span(&own->arguments);
    own->entry.payload = pz_text_span(&own->payload);
    return verdict != REFUSED && buffers_had_memory(job) &&
           (verdict == UNCHANGED || log_has_room(job));
}

static next decide(exchange *job) {
    const action *requested = job->match.route->action;
    call request = call_for(job, job->session->cache.now.state);
    proposal offer = begin_entry(job);
    decision verdict = requested->decide ? requested->decide(&request, &offer) : CHANGED;
    if (!end_entry(job, verdict)) {
        return done();
    }
    if (verdict == UNCHANGED) {
        render_session(job, &job->session->cache.now, &job->change.extras);
        return done();
    }
    return job->change.entry.type == ENTRY_UNDO ? after(rewind_session, apply) : then(apply);
}

/* Applying */

change change_of(exchange *job) {
    const log_entry *entry = &job->change.entry;
    return (change){{entry->payload}, entry->at, .reply = extras_of(job)};
}

static next apply(exchange *job) {
    change decided = change_of(job);
    decided.inverse = &job->inverse;
    pz_status status = cache_apply(&job->session->cache, job->match.route->action, &decided);
    if (!succeeded(&job->fault, status, NULL, NULL)) {
        return done();
    }
    advance_session(job, job->match.route->action, &job->change.entry);
    return commit_change(job);
}

/* Storing */

next commit_change(exchange *job) {
    if (!buffers_had_memory(job) || !remember_idempotency_key(job)) {
        return done();
    }
    return code_may_expire_first(job) ? after(renew_code, estimate_reply) : estimate_reply(job);
}

static next estimate_reply(exchange *job) {
    return after_work(render_work(job, job->session->cache.now.state), write_reply_and_store);
}

static next write_reply_and_store(exchange *job) {
    const snapshot *now = &job->session->cache.now;
    change_state *own = &job->change;
    entry_encode_head(&own->entry, &own->head);
    if (own->head.failed) {
        refuse_for_memory(&job->fault);
    }
    if (job->fault.code || !render_session(job, now, &own->extras)) {
        return done();
    }
    job->store_call = call_to_store(job, &own->entry, &own->head);
    const store *logs = job->service->setup.logs;
    if (own->entry.type == ENTRY_CREATE) {
        return after_store(logs->create, publish);
    }
    return or_on_conflict(after_store(logs->append, publish), lose_race);
}

static next publish(exchange *job) {
    const change_state *own = &job->change;
    mark_stored(job, &own->entry, own->head.size + own->payload.size);
    publish_change(job);
    /* The contest hears of a finish before the player does. */
    return has_result_to_report(job) ? after(sync_with_contest, answer) : done();
}

static next answer(exchange *job) {
    (void)job;
    return done();
}

/* Another server appended first, so the change is taken back and decided anew. */
static next lose_race(exchange *job) {
    if (++job->change.conflicts == MAX_CONFLICTS) {
        refuse_for_store(job, STORE_CONFLICT);
        return done();
    }
    return after_work(release_work(job), start_again);
}

next start_again(exchange *job) {
    change_state *own = &job->change;
    release_session(job);
    job->reply = (http_reply){.status = 200};
    pz_text *written[] = {&job->out,          &own->head,       &own->arguments,
                          &own->idempotency,  &own->payload,    &own->extras.members,
                          &own->extras.large, &own->extras.note};
    for (size_t i = 0; i < PZ_COUNT(written); i++) {
        pz_text_clear(written[i]);
    }
    return then(job->match.route->handler);
}
