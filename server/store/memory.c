/* A log's latest records are its tail, which lies in one block with its place in the table and
 * grows in small steps. Most logs never have more. A tail that is full moves to a chunk. */
#include "server/store/memory.h"

#include <string.h>

#include "api/base/table.h"
#include "server/store/chunks.h"
#include "server/store/fullness.h"
#include "server/store/limits.h"
#include "server/store/packed_records.h"
#include "server/store/page.h"

enum {
    MAX_TAIL = 1024, /* little enough to copy under a lock; a larger record is a chunk of its own */
    /* A block that grows is copied, which is the largest cost of an append, and leaves a hole. So
     * it starts with room for a game's first dozen clicks, and then takes steps of a few each. */
    LEAST_BLOCK = 384,
    SMALL_STEP = 32,
    LARGE_STEP_FROM = 512,
    LARGE_STEP = 128,
    MALLOC_HEADER = 8, /* counted in those, so that malloc adds no padding */
};

typedef struct {
    table_node node;
    chunk *older;
    int64_t expires_at;
    uint32_t count;
    uint16_t used, capacity;
    uint16_t base_start, base_size; /* see packed_records.h */
    char tail[];
} stored_log;

typedef struct {
    store interface;
    counted_allocator memory;
    table logs;
    fullness alarm;
} memory_store;

static void free_log(memory_store *self, stored_log *log) {
    if (log) {
        chunks_release(&self->memory.allocator, log->older);
        pz_free(&self->memory.allocator, log);
    }
}

/* Writing */

static size_t block_size_for(size_t needed) {
    size_t size = needed + MALLOC_HEADER < LEAST_BLOCK ? LEAST_BLOCK : needed + MALLOC_HEADER;
    size_t step = size < LARGE_STEP_FROM ? SMALL_STEP : LARGE_STEP;
    return (size + step - 1) / step * step - MALLOC_HEADER;
}

/* A copy of `log` with room for a tail of that size. NULL if memory ran out. */
static stored_log *copy_with_room(memory_store *self, const stored_log *log, size_t tail_size) {
    size_t start = offsetof(stored_log, tail);
    size_t size = block_size_for(start + tail_size);
    stored_log *copy = pz_reallocate(&self->memory.allocator, NULL, size, 1);
    if (copy) {
        memcpy(copy, log, start + log->used);
        copy->capacity = (uint16_t)(size - start);
    }
    return copy;
}

static void add_to_tail(stored_log *log, const packed_record *record) {
    packed_record_write(record, log->tail + log->used);
    if (!record->is_patch) {
        log->base_start = (uint16_t)(log->used + record->header_size);
        log->base_size = (uint16_t)(record->size - record->header_size);
    }
    log->used = (uint16_t)(log->used + record->size);
}

/* False if memory ran out. */
static bool move_tail_to_chunk(memory_store *self, stored_log *log) {
    if (log->used == 0) {
        return true;
    }
    chunk *fresh = chunk_create(&self->memory.allocator, log->used, log->count);
    if (!fresh) {
        return false;
    }
    memcpy(fresh->bytes, log->tail, log->used);
    chunks_add(&log->older, fresh);
    log->used = log->base_start = log->base_size = 0;
    return true;
}

static bool is_large(const store_call *request) {
    return MAX_UNSIGNED_SIZE + record_size_of(request) > MAX_TAIL;
}

/* NULL if memory ran out. */
static chunk *chunk_of_record(memory_store *self, const store_call *request) {
    packed_record record;
    record_pack(request->record, (pz_span){0}, &record);
    chunk *fresh =
        chunk_create(&self->memory.allocator, record.size, (uint32_t)request->version + 1);
    if (fresh) {
        packed_record_write(&record, fresh->bytes);
    }
    return fresh;
}

/* A log of that one record, in no table. NULL if memory ran out. */
static stored_log *new_log(memory_store *self, const store_call *request) {
    stored_log empty = {{request->key}, .expires_at = request->expires_at, .count = 1};
    if (is_large(request)) {
        empty.older = chunk_of_record(self, request);
        stored_log *log = empty.older ? copy_with_room(self, &empty, 0) : NULL;
        if (!log) {
            chunks_release(&self->memory.allocator, empty.older);
        }
        return log;
    }
    packed_record record;
    record_pack(request->record, (pz_span){0}, &record);
    stored_log *log = copy_with_room(self, &empty, record.size);
    if (log) {
        add_to_tail(log, &record);
    }
    return log;
}

static void create_log(store *base, store_call *request) {
    memory_store *self = (memory_store *)base;
    stored_log *log = new_log(self, request);
    store_result result = STORE_CONFLICT;
    shard *part = table_lock(&self->logs, &request->key);
    if (!shard_find(part, &request->key)) {
        result = log && shard_insert(part, &log->node) ? STORE_OK : STORE_NO_MEMORY;
    }
    shard_unlock(part);
    if (result != STORE_OK) {
        free_log(self, log);
    }
    request->done(request, result);
}

/* These two give the log, which may have moved, or NULL if memory ran out. */

static stored_log *append_small(memory_store *self, shard *part, stored_log *log,
                                const store_call *request) {
    packed_record record;
    record_pack(request->record, (pz_span){log->tail + log->base_start, log->base_size}, &record);
    if (log->used + record.size > MAX_TAIL) {
        if (!move_tail_to_chunk(self, log)) {
            return NULL;
        }
        record_pack(request->record, (pz_span){0}, &record); /* its base has gone */
    }
    if (log->used + record.size > log->capacity) {
        stored_log *grown = copy_with_room(self, log, log->used + record.size);
        if (!grown) {
            return NULL;
        }
        shard_replace(part, &log->node, &grown->node);
        pz_free(&self->memory.allocator, log);
        log = grown;
    }
    add_to_tail(log, &record);
    return log;
}

static stored_log *append_chunk(memory_store *self, stored_log *log, chunk *fresh) {
    if (!fresh || !move_tail_to_chunk(self, log)) {
        return NULL;
    }
    chunks_add(&log->older, fresh);
    return log;
}

static void append_record(store *base, store_call *request) {
    memory_store *self = (memory_store *)base;
    chunk *large = is_large(request) ? chunk_of_record(self, request) : NULL; /* before the lock */
    shard *part = table_lock(&self->logs, &request->key);
    stored_log *log = (stored_log *)shard_find(part, &request->key);
    store_result result = log ? STORE_CONFLICT : STORE_NOT_FOUND;
    if (log && log->count == request->version) {
        log = is_large(request) ? append_chunk(self, log, large)
                                : append_small(self, part, log, request);
        result = log ? STORE_OK : STORE_NO_MEMORY;
    }
    if (result == STORE_OK) {
        log->count++;
        log->expires_at = request->expires_at;
    }
    shard_unlock(part);
    if (result != STORE_OK) {
        chunks_release(&self->memory.allocator, large);
    }
    request->done(request, result);
}

/* Reading */

static bool wants(const store_call *request, uint64_t version) {
    return version < request->length && page_has_room(request, version - request->version);
}

/* `packed` starts at version `first`. Gives its records from `next` on, and returns the version
 * that it stopped at. */
static uint64_t give_records(const store_call *request, pz_span packed, uint64_t first,
                             uint64_t next) {
    record_reader reader = {{packed}};
    for (; first < next; first++) {
        record_reader_skip(&reader);
    }
    for (; reader.in.rest.size > 0 && wants(request, next); next++) {
        pz_span record = record_reader_next(&reader);
        put_span(request->records, (pz_span){record.data, page_cut_size(request, record.size)});
    }
    return next;
}

static void give_page(const store_call *request, const chunk *older, pz_span tail) {
    uint64_t tail_version = chunks_end_version(older);
    uint64_t next = request->version;
    while (next < tail_version && wants(request, next)) {
        const chunk *from = chunks_find(older, next);
        next = give_records(request, (pz_span){from->bytes, from->size},
                            chunks_end_version(from->previous), next);
    }
    if (wants(request, next)) {
        give_records(request, tail, tail_version, next);
    }
}

static void read_records(store *base, store_call *request) {
    memory_store *self = (memory_store *)base;
    shard *part = table_lock(&self->logs, &request->key);
    const stored_log *log = (stored_log *)shard_find(part, &request->key);
    if (!log) {
        shard_unlock(part);
        request->done(request, STORE_NOT_FOUND);
        return;
    }
    char copy[MAX_TAIL];
    pz_span tail = {memcpy(copy, log->tail, log->used), log->used};
    chunk *older = chunks_retain(log->older);
    request->length = log->count;
    request->expires_at = log->expires_at;
    shard_unlock(part);

    give_page(request, older, tail);
    chunks_release(&self->memory.allocator, older);
    request->done(request, request->records->failed ? STORE_NO_MEMORY : STORE_OK);
}

/* Removing, and the rest */

static void remove_log(store *base, store_call *request) {
    memory_store *self = (memory_store *)base;
    shard *part = table_lock(&self->logs, &request->key);
    table_node *node = shard_find(part, &request->key);
    store_result result = node ? STORE_OK : STORE_NOT_FOUND;
    if (node) {
        shard_remove(part, node);
    }
    shard_unlock(part);
    free_log(self, (stored_log *)node);
    request->done(request, result);
}

static void ping(store *base, store_call *request) {
    (void)base;
    request->done(request, STORE_OK);
}

typedef struct {
    memory_store *self;
    int64_t now;
} sweep;

static bool is_expired(const table_node *node, void *context) {
    return ((const stored_log *)node)->expires_at <= ((const sweep *)context)->now;
}

static void release_expired(table_node *node, void *context) {
    free_log(((sweep *)context)->self, (stored_log *)node);
}

static void remove_expired(memory_store *self, int64_t now) {
    table_sweep(&self->logs, 0, TABLE_SHARDS, is_expired, release_expired, &(sweep){self, now});
}

/* Most growth is refused before it reaches this store, so the alarm goes by the budget. */
static void expire_logs(store *base, int64_t now) {
    memory_store *self = (memory_store *)base;
    remove_expired(self, now);
    bool has_room = !budget_is_full(self->memory.budget);
    fullness_note(&self->alarm, has_room ? STORE_OK : STORE_FULL, "it has reached --max-memory");
    fullness_review(&self->alarm);
}

static bool is_full(store *base) {
    return ((memory_store *)base)->alarm.is_full;
}

static void close_store(store *base) {
    remove_expired((memory_store *)base, NEVER);
    table_destroy(&((memory_store *)base)->logs);
    pz_free(NULL, base);
}

store *memory_store_open(memory_budget *budget) {
    memory_store *self = pz_allocate(NULL, 1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->interface =
        (store){create_log,  append_record, read_records,         remove_log,        ping,
                expire_logs, close_store,   .index = &self->logs, .is_full = is_full};
    self->memory = counted_allocator_on(budget, USE_GROWTH);
    table_init(&self->logs, &self->memory.allocator);
    return &self->interface;
}
