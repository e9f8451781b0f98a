/* Each version is built on one other: the one before it or, for an undo, the one it goes back to.
 * A replay follows that chain down to the creation, and applies it on the way up. */
#include "api/engine/log/replay.h"

static bool fits_at(const log_entry *entry, size_t version) {
    return (entry->type == ENTRY_CREATE) == (version == 0) &&
           (entry->type != ENTRY_UNDO || entry->back_to < version);
}

log_result log_index_build(pz_allocator *memory, const catalog *offered, pz_span records,
                           log_index *index) {
    *index = (log_index){.memory = memory};
    size_t capacity = 0;
    for (decoder in = {records}; in.rest.size;) {
        pz_span record = take_span(&in);
        log_entry entry;
        log_result result = entry_decode(record, &entry);
        if (result != LOG_OK || !fits_at(&entry, index->count)) {
            return result != LOG_OK ? result : LOG_DAMAGED;
        }
        pz_span *grown =
            pz_grow(memory, index->records, &capacity, index->count + 1, sizeof *grown);
        if (!grown) {
            return LOG_NO_MEMORY;
        }
        index->records = grown;
        index->records[index->count++] = record;
        index->size += record.size;
    }
    if (index->count == 0) {
        return LOG_DAMAGED;
    }
    index->kind = kind_named(offered, log_entry_at(index, 0).name);
    return index->kind ? LOG_OK : LOG_TOO_NEW;
}

void log_index_free(log_index *index) {
    pz_free(index->memory, index->records);
    index->records = NULL;
}

log_entry log_entry_at(const log_index *index, uint64_t version) {
    log_entry entry = {0};
    entry_decode(index->records[version], &entry);
    return entry;
}

static uint64_t built_on(const log_entry *entry, uint64_t version) {
    return entry->type == ENTRY_UNDO ? entry->back_to : version - 1;
}

uint64_t latest_move(const log_index *index) {
    uint64_t version = index->count - 1;
    while (version > 0) {
        log_entry entry = log_entry_at(index, version);
        if (entry.type == ENTRY_MOVE) {
            break;
        }
        version = built_on(&entry, version);
    }
    return version;
}

log_result entry_apply(const kind *session_kind, const log_entry *entry, bool is_replaying,
                       pz_allocator *memory, void **state) {
    change stored = {{entry->payload}, entry->at, .replaying = is_replaying};
    if (entry->type == ENTRY_CREATE) {
        return log_result_of(session_kind->start(memory, &stored, state));
    }
    if (entry->type == ENTRY_UNDO) {
        return session_kind->undo.apply ? log_result_of(session_kind->undo.apply(*state, &stored))
                                        : LOG_OK;
    }
    for (const action *each = session_kind->actions; each->name; each++) {
        if (pz_span_is(entry->name, each->name)) {
            return log_result_of(each->apply(*state, &stored));
        }
    }
    return LOG_TOO_NEW;
}

log_result replay(const log_index *index, uint64_t version, const log_entry *last,
                  pz_allocator *memory, void **state) {
    const kind *session_kind = index->kind;
    *state = NULL;
    bool *in_force = pz_allocate(index->memory, version + 1, sizeof *in_force);
    if (!in_force) {
        return LOG_NO_MEMORY;
    }
    log_entry entry = *last;
    for (uint64_t at = version; at > 0; entry = log_entry_at(index, at)) {
        at = built_on(&entry, at);
        in_force[at] = true;
    }
    log_result result = LOG_OK;
    for (uint64_t at = 0; at <= version && result == LOG_OK; at++) {
        if (in_force[at] || at == version) {
            entry = at == version ? *last : log_entry_at(index, at);
            result = entry_apply(session_kind, &entry, true, memory, state);
        }
    }
    if (result == LOG_OK && session_kind->settle) {
        result = log_result_of(session_kind->settle(*state));
    }
    if (result != LOG_OK && *state) {
        session_kind->destroy(*state);
        *state = NULL;
    }
    pz_free(index->memory, in_force);
    return result;
}
