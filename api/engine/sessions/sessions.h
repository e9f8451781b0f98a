/* The sessions in memory, which are caches of their logs, and whose turn it is to use each.
 *
 * A session does one thing at a time. A request holds it, on whatever threads it visits, and those
 * that find it held are parked in its queue and use no thread. */
#ifndef API_SESSIONS_H
#define API_SESSIONS_H

#include "api/base/budget.h"
#include "api/base/table.h"
#include "api/base/task.h"
#include "api/engine/events/subscribers.h"
#include "api/engine/log/idempotency.h"
#include "api/kinds/catalog.h"

/* A session at one version. */
typedef struct {
    void *state;
    uint64_t version;
    int64_t updated_at;
    int64_t expires_at; /* or NEVER */
    uint64_t tag;       /* of its entry */
} snapshot;

typedef struct {
    /* These belong to the table's lock. */
    table_node node;
    bool held;
    task_queue parked;
    audience *listeners; /* NULL until someone has listened. Only the holder sets it. */

    /* These belong to the holder. */
    const kind *owner; /* NULL until it is known to exist, and once it is gone */
    snapshot now;      /* with no state while the cache is dropped */
    size_t log_size;
    counted_allocator memory; /* of the state and the keys */
    key_list *keys;           /* part of the cache */
    int64_t used_at;          /* kept only with a durable store */
} session;

typedef struct {
    table cached;
    counted_allocator memory;
    atomic_size_t counts[MAX_KINDS]; /* of those that exist, in the order of `kinds` */
} session_table;

/* A request's place in a queue. */
typedef struct {
    task wake; /* posted to `home` once `held` is the request's */
    executor *home;
    session *held;
} turn;

typedef enum { TURN_NOW, TURN_LATER, TURN_NO_MEMORY } turn_result;

void sessions_init(session_table *sessions, memory_budget *budget);
void sessions_destroy(session_table *sessions);

/* Asks for the session of that key, making an empty one if none is cached. */
turn_result session_hold(session_table *sessions, const session_key *key, turn *place);

/* Hands it to the next in its queue. One that does not exist, and that no one wants, is freed. */
void session_release(session_table *sessions, session *held);

/* Frees the state. The next request rebuilds it from the log. */
void session_drop_cache(session *held);

/* For one that has been created, or found in the store. */
void session_begin(session_table *sessions, session *held, const kind *owner);

/* For one that was deleted or has expired. It tells the listeners. */
void session_end(session_table *sessions, session *held);

void session_set_audience(session_table *sessions, session *held, audience *crowd);
bool session_has_listeners(const session *held);

/* Passes a store's hint on to the session's listeners, if it has any. */
void session_doubt(session_table *sessions, const session_key *key);

typedef struct {
    int64_t now;
    int64_t unused_since; /* those last used by then leave too, unless they have listeners */
    bool is_shared;       /* then only the store can tell listeners of an expiry */
    bool doubts;          /* has the listeners look for changes that they may have missed */
} sweep_rules;

/* Frees the sessions of those shards that are not held and have expired. Returns how many. */
size_t sessions_sweep(session_table *sessions, sweep_rules rules, size_t first, size_t count);

#endif
