/* Each version is built on one other: the one before it or, for an undo, the one it goes back to.
 * A replay follows that chain down to the creation, and applies it on the way up. */
#include "api/engine/log/replay.h"

#include "api/kinds/catalog.h"

static bool fits_at(const log_entry *entry, size_t version) {
    return (entry->type == ENTRY_CREATE) == (version == 0) &&
           (entry->type != ENTRY_UNDO || entry->back_to < version);
}

pz_status log_index_build(pz_allocator *memory, pz_span records, log_index *index) {
    *index = (log_index){.memory = memory};
    size_t capacity = 0;
    for (decoder in = {records}; in.rest.size;) {
        pz_span record = take_span(&in);
        log_entry entry;
        if (!entry_decode(record, &entry) || !fits_at(&entry, index->count)) {
            return PZ_INVALID;
        }
        pz_span *grown =
            pz_grow(memory, index->records, &capacity, index->count + 1, sizeof *grown);
        if (!grown) {
            return PZ_NO_MEMORY;
        }
        index->records = grown;
        index->records[index->count++] = record;
        index->size += record.size;
    }
    index->owner = index->count ? kind_named(log_entry_at(index, 0).name) : NULL;
    return index->owner ? PZ_OK : PZ_INVALID;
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

pz_status entry_apply(const kind *owner, const log_entry *entry, bool is_replaying,
                      pz_allocator *memory, void **state) {
    change stored = {{entry->payload}, entry->at, .replaying = is_replaying};
    if (entry->type == ENTRY_CREATE) {
        return owner->start(memory, &stored, state);
    }
    if (entry->type == ENTRY_UNDO) {
        return owner->undo.apply ? owner->undo.apply(*state, &stored) : PZ_OK;
    }
    for (const action *deed = owner->actions; deed->name; deed++) {
        if (pz_span_is(entry->name, deed->name)) {
            return deed->apply(*state, &stored);
        }
    }
    return PZ_INVALID;
}

pz_status replay(const log_index *index, uint64_t version, const log_entry *last,
                 pz_allocator *memory, void **state) {
    const kind *owner = index->owner;
    *state = NULL;
    bool *in_force = pz_allocate(index->memory, version + 1, sizeof *in_force);
    if (!in_force) {
        return PZ_NO_MEMORY;
    }
    log_entry entry = *last;
    for (uint64_t at = version; at > 0; entry = log_entry_at(index, at)) {
        at = built_on(&entry, at);
        in_force[at] = true;
    }
    pz_status status = PZ_OK;
    for (uint64_t at = 0; at <= version && status == PZ_OK; at++) {
        if (in_force[at] || at == version) {
            entry = at == version ? *last : log_entry_at(index, at);
            status = entry_apply(owner, &entry, true, memory, state);
        }
    }
    if (status == PZ_OK && owner->settle) {
        status = owner->settle(*state);
    }
    if (status != PZ_OK && *state) {
        owner->destroy(*state);
        *state = NULL;
    }
    pz_free(index->memory, in_force);
    return status;
}
