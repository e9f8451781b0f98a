/* A log is a list of chunks that only ever grows at its end. What is written never moves, so a
 * reader notes where the log ends and then copies without the lock, however long that takes. */
#include "server/store/memory.h"

#include <stdatomic.h>
#include <string.h>

#include "api/base/codec.h"
#include "api/base/table.h"
#include "server/store/fullness.h"
#include "server/store/limits.h"
#include "server/store/page.h"

enum {
    MIN_CHUNK = 256,        /* half a dozen moves, since most logs stay short */
    USUAL_CHUNK = 32 * 1024 /* the most, unless one record needs more */
};

/* Holds whole records, each after its size as a uint32_t. */
typedef struct chunk {
    struct chunk *next;
    const struct chunk *previous, *far_back; /* see link_after */
    uint32_t position, first_version;
    uint32_t used, capacity;
    char bytes[];
} chunk;

typedef struct {
    table_node node;
    chunk *first, *last;
    int64_t expires_at;
    uint32_t count;
    atomic_uint references; /* the table, and each reader */
} stored_log;

typedef struct {
    store interface;
    counted_allocator memory;
    table logs;
    fullness alarm;
} memory_store;

static void release_log(memory_store *self, stored_log *log) {
    if (atomic_fetch_sub(&log->references, 1) > 1) {
        return;
    }
    while (log->first) {
        chunk *next = log->first->next;
        pz_free(&self->memory.allocator, log->first);
        log->first = next;
    }
    pz_free(&self->memory.allocator, log);
}

static size_t stored_size(const store_call *request) {
    return sizeof(uint32_t) + record_size_of(request);
}

static void write_record(chunk *into, const store_call *request) {
    uint32_t size = (uint32_t)(stored_size(request) - sizeof size);
    memcpy(into->bytes + into->used, &size, sizeof size);
    into->used += (uint32_t)sizeof size;
    for (size_t i = 0; i < PZ_COUNT(request->record); i++) {
        if (request->record[i].size) {
            memcpy(into->bytes + into->used, request->record[i].data, request->record[i].size);
            into->used += (uint32_t)request->record[i].size;
        }
    }
}

/* A new chunk that holds the record, with room in proportion to the log's length. */
static chunk *chunk_for(memory_store *self, const store_call *request) {
    uint64_t room = MIN_CHUNK + 8 * request->version;
    room = room < USUAL_CHUNK ? room : USUAL_CHUNK;
    size_t capacity = stored_size(request) > room ? stored_size(request) : room;
    chunk *fresh = capacity > UINT32_MAX
                       ? NULL
                       : pz_reallocate(&self->memory.allocator, NULL, sizeof *fresh + capacity, 1);
    if (fresh) {
        *fresh = (chunk){.far_back = fresh,
                         .first_version = (uint32_t)request->version,
                         .capacity = (uint32_t)capacity};
        write_record(fresh, request);
    }
    return fresh;
}

static void create_log(store *base, store_call *request) {
    memory_store *self = (memory_store *)base;
    stored_log *log = pz_allocate(&self->memory.allocator, 1, sizeof *log);
    if (!log) {
        request->done(request, STORE_NO_MEMORY);
        return;
    }
    chunk *first = chunk_for(self, request);
    *log = (stored_log){{request->key},      first,      first,
                        request->expires_at, .count = 1, .references = 1};

    store_result result = STORE_CONFLICT;
    shard *part = table_lock(&self->logs, &request->key);
    if (!shard_find(part, &request->key)) {
        result = first && shard_insert(part, &log->node) ? STORE_OK : STORE_NO_MEMORY;
    }
    shard_unlock(part);
    if (result != STORE_OK) {
        release_log(self, log);
    }
    request->done(request, result);
}

/* Two jumps back of equal length merge into one, as in a skew binary number. So any chunk is a
 * logarithmic number of steps from the last, and no link that a reader follows back ever changes.
 */
static void link_after(chunk *last, chunk *fresh) {
    const chunk *middle = last->far_back;
    bool are_equal =
        last->position - middle->position == middle->position - middle->far_back->position;
    fresh->far_back = are_equal ? middle->far_back : last;
    fresh->previous = last;
    fresh->position = last->position + 1;
    last->next = fresh;
}

static const chunk *chunk_holding(const chunk *last, uint64_t version) {
    const chunk *at = last;
    while (at->first_version > version) {
        at = at->far_back->first_version > version ? at->far_back : at->previous;
    }
    return at;
}

/* Adds the record to the last chunk or, given one that holds it already, adds that chunk. */
static store_result try_append(memory_store *self, const store_call *request, chunk *fresh) {
    store_result result = STORE_OK;
    shard *part = table_lock(&self->logs, &request->key);
    stored_log *log = (stored_log *)shard_find(part, &request->key);
    if (!log || log->count != request->version) {
        result = log ? STORE_CONFLICT : STORE_NOT_FOUND;
    } else if (fresh) {
        link_after(log->last, fresh);
        log->last = fresh;
    } else if (stored_size(request) <= log->last->capacity - log->last->used) {
        write_record(log->last, request);
    } else {
        result = STORE_NO_MEMORY;
    }
    if (result == STORE_OK) {
        log->count++;
        log->expires_at = request->expires_at;
    }
    shard_unlock(part);
    return result;
}

static void append_record(store *base, store_call *request) {
    memory_store *self = (memory_store *)base;
    store_result result = try_append(self, request, NULL);
    /* The chunk is filled without the lock, since a record can be large. */
    chunk *fresh = result == STORE_NO_MEMORY ? chunk_for(self, request) : NULL;
    if (fresh) {
        result = try_append(self, request, fresh);
    }
    if (result != STORE_OK) {
        pz_free(&self->memory.allocator, fresh);
    }
    request->done(request, result);
}

/* Reads no `used` or `next` of the chunk `last`, which a writer may be changing. */
static void copy_records(const chunk *last, const store_call *request) {
    const chunk *from = chunk_holding(last, request->version);
    size_t at = 0;
    uint64_t given = 0;
    for (uint64_t version = from->first_version;
         version < request->length && page_has_room(request, given); version++) {
        if (from != last && at == from->used) {
            from = from->next;
            at = 0;
        }
        uint32_t size = 0;
        memcpy(&size, from->bytes + at, sizeof size);
        if (version >= request->version) {
            put_span(request->records,
                     (pz_span){from->bytes + at + sizeof size, page_cut_size(request, size)});
            given++;
        }
        at += sizeof size + size;
    }
}

static void read_records(store *base, store_call *request) {
    memory_store *self = (memory_store *)base;
    shard *part = table_lock(&self->logs, &request->key);
    stored_log *log = (stored_log *)shard_find(part, &request->key);
    if (!log) {
        shard_unlock(part);
        request->done(request, STORE_NOT_FOUND);
        return;
    }
    log->references++;
    const chunk *last = log->last;
    request->length = log->count;
    request->expires_at = log->expires_at;
    shard_unlock(part);

    copy_records(last, request);
    release_log(self, log);
    request->done(request, request->records->failed ? STORE_NO_MEMORY : STORE_OK);
}

static void remove_log(store *base, store_call *request) {
    memory_store *self = (memory_store *)base;
    shard *part = table_lock(&self->logs, &request->key);
    table_node *node = shard_find(part, &request->key);
    store_result result = node ? STORE_OK : STORE_NOT_FOUND;
    if (node) {
        shard_remove(part, node);
    }
    shard_unlock(part);
    if (node) {
        release_log(self, (stored_log *)node);
    }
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
    release_log(((sweep *)context)->self, (stored_log *)node);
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
    self->interface = (store){create_log, append_record, read_records, remove_log,
                              ping,       expire_logs,   close_store,  .is_full = is_full};
    self->memory = counted_allocator_on(budget, USE_GROWTH);
    table_init(&self->logs, &self->memory.allocator);
    return &self->interface;
}
