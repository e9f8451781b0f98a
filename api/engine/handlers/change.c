/* The routes that change a session.
 *
 * A change is decided, applied to the cached state, written as a reply, and only then appended to
 * the log. The session is held throughout, so no one sees it early, and whatever fails on the way,
 * dropping the cache takes it back: a request that gets an error has changed nothing. */
#include <sodium.h>
#include <stdio.h>

#include "api/engine/events/subscription.h"
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/idempotency_key.h"
#include "api/engine/handlers/render.h"
#include "api/engine/log/replay.h"
#include "api/http/conditions.h"
#include "api/http/headers.h"
#include "api/http/input/file.h"

enum {
    MAX_VERSION = 1000000, /* with the size, this bounds the time and memory of a replay */
    MAX_LOG_SIZE = 256 * 1024 * 1024,
    MAX_CONFLICTS = 32, /* with other servers, before the client is told to try again */
};

/* Storing */

static void start_again(exchange *job) {
    release_session(job);
    draft *next = &job->change;
    pz_text *buffers[] = {&job->out,      &next->arguments, &next->head, &next->payload,
                          &next->members, &next->large,     &next->note, &next->receipt};
    for (size_t i = 0; i < PZ_COUNT(buffers); i++) {
        pz_text_clear(buffers[i]);
    }
    job->match.found->handle(job);
}

static void announce_creation(exchange *job) {
    snprintf(job->location, sizeof job->location, "/%s/%s", job->match.found->owner->name,
             job->pass.id);
    add_header(job, "Location", job->location);
    job->reply.status = 201;
}

static void after_storing(exchange *job) {
    draft *next = &job->change;
    if (job->stored == STORE_CONFLICT && next->entry.type != ENTRY_CREATE &&
        ++next->conflicts < MAX_CONFLICTS) {
        start_again(job);
        return;
    }
    if (store_succeeded(job)) {
        next->is_unstored = false;
        job->place.held->log_size += next->head.size + next->payload.size;
        if (next->entry.type == ENTRY_CREATE) {
            announce_creation(job);
        }
        announce_change(job);
    }
    finish(job);
}

static void render_and_store(exchange *job) {
    const snapshot *now = &job->place.held->now;
    draft *next = &job->change;
    entry_encode_head(&next->entry, &next->head);
    if (next->head.failed) {
        refuse_for_memory(&job->fault);
    }
    if (job->fault.code || !render_session(job, now)) {
        finish(job);
        return;
    }
    job->storing = (store_call){.version = now->version,
                                .tag = now->tag,
                                .follows = next->stored.tag,
                                .record = {pz_text_span(&next->head), next->entry.payload},
                                .expires_at = now->expires_at};
    const store *logs = job->service->setup.logs;
    call_store(job, now->version == 0 ? logs->create : logs->append, after_storing);
}

/* Applying */

static extras extras_of(exchange *job) {
    draft *next = &job->change;
    bool is_json = job->form == &session_json_format;
    /* A repeat may ask for another format than the first request did. */
    return (extras){&next->members, is_json && !job->args.brief.truth ? &next->large : NULL,
                    !is_json || next->has_key ? &next->note : NULL};
}

static bool had_memory(exchange *job) {
    const draft *next = &job->change;
    return !(next->arguments.failed || next->payload.failed || next->members.failed ||
             next->large.failed || next->note.failed) ||
           refuse_for_memory(&job->fault);
}

/* Follows anything that touched the state, whether or not it went well. */
static void after_applying(exchange *job, pz_status status) {
    snapshot *now = &job->place.held->now;
    const log_entry *entry = &job->change.entry;
    job->change.is_unstored = true;
    job->change.stored = *now;
    now->tag = entry->tag;
    now->version += entry->type != ENTRY_CREATE;
    now->updated_at = entry->at;
    now->expires_at = expiry_of(job->service, entry->at);
    if (succeeded(&job->fault, status, NULL, NULL) && had_memory(job) &&
        succeeded(&job->fault, write_receipt(job), NULL, NULL)) {
        proceed(job, render_work(job, now->state), render_and_store);
    } else {
        finish(job);
    }
}

static void apply(exchange *job) {
    session *held = job->place.held;
    const route *row = job->match.found;
    const log_entry *entry = &job->change.entry;
    change fresh = {{entry->payload}, entry->at, .reply = extras_of(job)};
    if (entry->type == ENTRY_CREATE) {
        session_begin(&job->service->sessions, held, row->owner);
        after_applying(job, row->owner->start(&held->memory.allocator, &fresh, &held->now.state));
    } else {
        after_applying(job, row->deed->apply(held->now.state, &fresh));
    }
}

/* Undoing */

static void rewind_state(exchange *job) {
    session *held = job->place.held;
    log_entry *entry = &job->change.entry;
    void *earlier = NULL;
    log_index index;
    pz_status status = log_index_build(job->memory, pz_text_span(&job->records), &index);
    uint64_t move = status == PZ_OK ? latest_move(&index) : 0;
    if (move > 0) {
        entry->back_to = move - 1;
        held->memory.use = USE_TEMPORARY; /* it takes the place of the present state */
        status = replay(&index, index.count, entry, &held->memory.allocator, &earlier);
        held->memory.use = USE_GROWTH;
    }
    log_index_free(&index);
    pz_text_free(&job->records);
    if (earlier) {
        held->owner->destroy(held->now.state);
        held->now.state = earlier;
        after_applying(job, PZ_OK);
        return;
    }
    if (replay_succeeded(job, status)) {
        refuse(&job->fault, PROBLEM_NOTHING_TO_UNDO, NULL,
               "there is no move to take back; make one first");
    }
    finish(job);
}

static void after_reading_log(exchange *job) {
    if (store_succeeded(job)) {
        proceed(job, replay_work(job->place.held), rewind_state);
    } else {
        finish(job);
    }
}

/* Deciding */

static bool has_room(exchange *job) {
    const session *held = job->place.held;
    size_t size = job->change.payload.size;
    if (held->now.version >= MAX_VERSION || held->log_size + size > MAX_LOG_SIZE) {
        return refuse(&job->fault, PROBLEM_SESSION_FULL, NULL,
                      "a session holds at most %d changes or %d MB of them; this one can still be "
                      "read, but go on in a new one",
                      MAX_VERSION, MAX_LOG_SIZE >> 20);
    }
    /* Asking now spares the cache, which a failure further on would cost. */
    return budget_allows(job->service->setup.memory, USE_GROWTH, size) ||
           refuse_for_memory(&job->fault);
}

static decision ask_kind(exchange *job, const call *request, proposal *offer) {
    const route *row = job->match.found;
    if (row->readers) {
        bool is_read = file_read(row->readers, &job->args, job->asked.headers[HEADER_CONTENT_TYPE],
                                 pz_text_span(&job->body), request, offer->payload);
        return is_read ? CHANGED : REFUSED;
    }
    return row->deed->decide ? row->deed->decide(request, offer) : CHANGED;
}

static size_t work_of(exchange *job, const call *request) {
    const route *row = job->match.found;
    if (row->readers) {
        return SIZE_MAX; /* even a short file may describe a large puzzle */
    }
    return row->deed->work ? row->deed->work(request) : 0;
}

static void decide(exchange *job) {
    const session *held = job->place.held;
    draft *next = &job->change;
    int64_t now = job->service->setup.now();
    next->entry.at = now > held->now.updated_at ? now : held->now.updated_at;
    if (is_shared(job->service)) {
        randombytes_buf(&next->entry.tag, sizeof next->entry.tag);
        next->entry.tag |= 1;
    }

    call request = call_for(job, held->now.state);
    proposal offer = {&next->payload, next->entry.at, extras_of(job)};
    decision verdict = ask_kind(job, &request, &offer);
    arguments_describe(job->match.found->fields, &job->args, &next->arguments);
    next->entry.arguments = pz_text_span(&next->arguments);
    next->entry.payload = pz_text_span(&next->payload);

    if (verdict == REFUSED || !had_memory(job) || (verdict == CHANGED && !has_room(job))) {
        finish(job);
    } else if (verdict == UNCHANGED) {
        render_session(job, &held->now);
        finish(job);
    } else if (next->entry.type == ENTRY_UNDO) {
        read_log(job, 0, held->now.version + 1, after_reading_log);
    } else {
        apply(job);
    }
}

static void weigh(exchange *job) {
    const session *held = job->place.held;
    const void *state = held->now.state;
    if (state && !format_allows(job, state)) {
        finish(job);
        return;
    }
    call request = call_for(job, state);
    size_t work = work_of(job, &request);
    size_t writing = state ? render_work(job, state) : 0;
    if (job->change.entry.type == ENTRY_UNDO) {
        work = replay_work(held);
    }
    proceed(job, work > writing ? work : writing, decide);
}

void handle_create(exchange *job) {
    make_room(job->service);
    if (!budget_allows_new_session(job->service->setup.memory)) {
        refuse(&job->fault, PROBLEM_UNAVAILABLE, NULL,
               "the server has no memory for a new session (--max-memory); delete one, or try "
               "again later");
        finish(job);
        return;
    }
    job->change.entry =
        (log_entry){ENTRY_CREATE, .name = pz_span_of(job->match.found->owner->name)};
    job->pass = ticket_new();
    hold_session(job, weigh);
}

static void check_conditions(exchange *job) {
    if (!answer_repeat(job)) {
        (version_matches(job, job->place.held->now.version) ? weigh : finish)(job);
    }
}

static void begin_change(exchange *job, log_entry entry) {
    job->change.entry = entry;
    if (read_idempotency_key(job)) {
        with_session(job, check_conditions);
    } else {
        finish(job);
    }
}

void handle_action(exchange *job) {
    const action *deed = job->match.found->deed;
    entry_type type = deed->not_a_move ? ENTRY_ASIDE : ENTRY_MOVE;
    begin_change(job, (log_entry){type, .name = pz_span_of(deed->name)});
}

void handle_undo(exchange *job) {
    begin_change(job, (log_entry){ENTRY_UNDO});
}
