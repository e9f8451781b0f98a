/* A replay reads the log twice. A scan of the starts of its entries finds those in force, and a
 * second pass applies them. So it holds one page at a time, and builds nothing that an undo or a
 * reset would throw away. */
#include "api/engine/sessions/replay.h"

#include "api/engine/sessions/eviction.h"
#include "api/engine/store_errors.h"

static step read_starts, go_scan, scan_page, skip_scan, begin_applying, read_entries, go_apply,
    apply_page;

next after_replay(exchange *job, replay_purpose purpose, uint64_t last, step *following) {
    job->replay = pz_allocate(job->memory, 1, sizeof *job->replay);
    if (!job->replay) {
        refuse_for_memory(&job->fault);
        return done();
    }
    counted_allocator *memory =
        purpose == REPLAY_TO_SHOW ? &job->service->temporary : job->session->cache.memory;
    *job->replay = (replay){.built = {.memory = memory},
                            .purpose = purpose,
                            .last = last,
                            .chain = {job->memory},
                            .inverse = {.memory = job->memory}};
    return after(read_starts, following);
}

static void forget_progress(exchange *job) {
    replay *own = job->replay;
    cache_drop_state(&own->built);
    pz_free(job->memory, own->keys);
    own->keys = NULL;
    own->log_size = 0;
}

void end_replay(exchange *job) {
    if (job->replay) {
        forget_progress(job);
        chain_free(&job->replay->chain);
        pz_text_free(&job->replay->inverse);
        pz_free(job->memory, job->replay);
        job->replay = NULL;
        pz_text_free(&job->records);
    }
}

static next after_reading_page(exchange *job, size_t cut_at, step *following) {
    const replay *own = job->replay;
    uint64_t most = own->last == WHOLE_LOG ? WHOLE_LOG : own->last + 1 - own->next;
    next reading = after_reading(job, own->next, most, following);
    job->store_call.follows = own->next ? own->previous_tag : 0;
    job->store_call.most_bytes = LOG_PAGE_SIZE;
    job->store_call.cut_at = cut_at;
    return reading;
}

/* The log is not the one that the replay began on: a shared store has lost writes meanwhile. */
static next refuse_changed_log(exchange *job) {
    refuse_for_store(job, has_shared_store(job->service) ? STORE_CONFLICT : STORE_DAMAGED);
    return done();
}

/* Scanning */

static next read_starts(exchange *job) {
    return after_reading_page(job, ENTRY_START_SIZE, go_scan);
}

static next go_scan(exchange *job) {
    replay *own = job->replay;
    if (job->records.size == 0) {
        return refuse_changed_log(job);
    }
    if (own->next == 0) {
        own->last = own->last < job->store_call.length ? own->last : job->store_call.length - 1;
        own->built.now.expires_at = job->store_call.expires_at;
    }
    return after_work(SIZE_MAX, scan_page); /* even a short log can describe a large state */
}

static log_result scan_entry(exchange *job, pz_span record) {
    replay *own = job->replay;
    log_entry entry;
    log_result result = entry_decode_start(record, &entry);
    if (result != LOG_OK) {
        return result;
    }
    if (own->next == 0 && entry.type == ENTRY_CREATE) {
        own->built.kind = kind_created_by(job->service->setup.catalog, entry.name);
        if (!own->built.kind) {
            return LOG_TOO_NEW;
        }
    }
    own->previous_tag = entry.tag;
    const action *performed = own->built.kind ? action_of(own->built.kind, &entry) : NULL;
    return chain_add(&own->chain, own->next, &entry, performed && performed->clears);
}

/* Without undo all entries are in force, and reading them once takes a long log half the time. */
static bool can_skip_scan(const replay *own) {
    return own->built.kind->lacks_undo && own->last < UINT32_MAX;
}

static next skip_scan(exchange *job) {
    chain_extend(&job->replay->chain, (uint32_t)job->replay->last);
    job->replay->is_unscanned = true;
    return then(begin_applying);
}

static next scan_page(exchange *job) {
    replay *own = job->replay;
    bool is_uncut = own->next == 0;
    for (decoder in = {pz_text_span(&job->records)}; in.rest.size && own->next <= own->last;
         own->next++) {
        pz_span record = take_span(&in);
        is_uncut &= record.size < ENTRY_START_SIZE;
        if (!log_succeeded(job, scan_entry(job, record))) {
            return done();
        }
    }
    if (own->next <= own->last) {
        return then(can_skip_scan(own) ? skip_scan : read_starts);
    }
    own->has_whole_log = is_uncut;
    own->last_tag = own->previous_tag;
    if (own->purpose == REPLAY_TO_UNDO) {
        uint64_t move = chain_latest_move(&own->chain);
        if (move == 0 || !chain_go_back(&own->chain, move - 1)) {
            return refuse_changed_log(job);
        }
        own->last = move - 1;
    }
    return then(begin_applying);
}

/* Applying */

static next begin_applying(exchange *job) {
    replay *own = job->replay;
    own->next = 0;
    own->latest_clear = chain_latest_clear(&own->chain);
    own->left_in_force = chain_length(&own->chain);
    return then(own->has_whole_log ? apply_page : read_entries);
}

static next read_entries(exchange *job) {
    if (job->records.capacity > (size_t)4 * LOG_PAGE_SIZE) {
        pz_text_free(&job->records); /* the state may yet need what one large entry took */
    }
    evict_if_memory_is_short(job->service);
    return after_reading_page(job, 0, go_apply);
}

static next go_apply(exchange *job) {
    return job->records.size ? after_work(SIZE_MAX, apply_page) : refuse_changed_log(job);
}

static log_result apply_in_force(replay *own, const log_entry *entry) {
    session_cache *built = &own->built;
    change stored = {{entry->payload},
                     entry->at,
                     .replaying = true,
                     .is_superseded = own->next < own->latest_clear,
                     .is_read_once = !own->has_whole_log};
    if (own->next == 0 || entry->type == ENTRY_CREATE) {
        return own->next == 0 && entry->type == ENTRY_CREATE
                   ? log_result_of(cache_start(built, entry->name, &stored))
                   : LOG_DAMAGED;
    }
    const action *performed = action_of(built->kind, entry);
    if (!performed || (entry->type == ENTRY_UNDO && own->is_unscanned)) {
        return LOG_TOO_NEW;
    }
    /* What came before a `clears` was not built, so no inverse can lead back there. */
    bool is_recent = own->purpose != REPLAY_TO_SHOW && own->next > own->latest_clear &&
                     own->left_in_force <= undo_depth(own->last);
    stored.inverse = is_recent ? &own->inverse : NULL;
    pz_status status = cache_apply(built, performed, &stored);
    if (status == PZ_OK) {
        undo_item item = {own->next, built->now.tag, entry->type == ENTRY_MOVE,
                          pz_text_span(&own->inverse)};
        cache_note_change(built, &item, is_recent && can_revert(built, performed, &own->inverse));
    }
    return log_result_of(status);
}

static log_result apply_record(replay *own, pz_span record) {
    log_entry entry;
    log_result result = entry_decode(record, &entry);
    if (result == LOG_OK && chain_holds(&own->chain, own->next)) {
        result = apply_in_force(own, &entry);
        own->left_in_force--;
        cache_move_to(&own->built, own->next, &entry);
    }
    if (result != LOG_OK) {
        return result;
    }
    own->previous_tag = entry.tag;
    own->log_size += own->next ? record.size : 0;
    if (own->purpose != REPLAY_TO_LOAD || own->next + REMEMBERED_CHANGES <= own->last) {
        return LOG_OK;
    }
    return log_result_of(
        recent_keys_add(&own->keys, &own->built.memory->allocator, own->next, entry.idempotency));
}

static log_result apply_records(replay *own, pz_span records) {
    log_result result = LOG_OK;
    for (decoder in = {records}; result == LOG_OK && in.rest.size && own->next <= own->last;
         own->next++) {
        result = apply_record(own, take_span(&in));
    }
    if (result == LOG_OK && own->next > own->last && own->built.kind->settle) {
        result = log_result_of(own->built.kind->settle(own->built.now.state));
    }
    return result;
}

static next apply_page(exchange *job) {
    replay *own = job->replay;
    memory_use usual = budget_count_as(USE_RESTORING);
    log_result result = apply_records(own, pz_text_span(&job->records));
    budget_count_as(usual);
    bool lacks_memory = result == LOG_NO_MEMORY && !work_is_cancelled();
    if (lacks_memory && !own->has_evicted && evict_idle_sessions(job->service) > 0) {
        own->has_evicted = true;
        forget_progress(job);
        return then(begin_applying);
    }
    if (!log_succeeded(job, result)) {
        return done();
    }
    if (own->next <= own->last) {
        return then(read_entries);
    }
    bool is_same_log =
        own->purpose == REPLAY_TO_UNDO || own->is_unscanned || own->previous_tag == own->last_tag;
    return is_same_log ? back_to_caller() : refuse_changed_log(job);
}
