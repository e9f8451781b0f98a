/* The sessions in memory, which are caches of their logs, and whose turn it is to use each.
 *
 * A session does one thing at a time. A request holds it, on whatever threads it visits, and those
 * that find it held wait in its queue and use no thread. */
#ifndef API_SESSIONS_H
#define API_SESSIONS_H

#include "api/base/budget.h"
#include "api/base/table.h"
#include "api/base/task.h"
#include "api/engine/events/subscribers.h"
#include "api/engine/log/idempotency.h"
#include "api/engine/sessions/cache.h"
#include "api/store.h"

typedef struct {
    uint64_t tag;
    uint32_t version;
    uint32_t log_size; /* up to there, less the first entry */
} log_position;

/* Every game in memory has one, so its members are ordered to need no padding. */
typedef struct {
    /* These belong to the table's lock. */
    table_node node;
    task_queue waiting;
    subscriber_list *subscribers; /* NULL until someone has subscribed. Only the holder sets it. */
    bool is_held;

    /* These belong to the holder. */
    bool may_be_behind;      /* the store may have entries that the cache lacks */
    bool keeps_room;         /* see `session_keep_room` */
    uint32_t settling_until; /* in seconds of the steady clock; see contests/settle.c */
    session_cache cache;
    log_position known;      /* the latest stored entry that subscribers have been told of */
    recent_keys *keys;       /* up to `known` */
    int64_t code_expires_at; /* its join code's record lasts at least so long */
    int64_t used_at;         /* by the steady clock; kept only with a durable store */
} session;

typedef struct {
    table cached;
    counted_allocator memory; /* of the table and its sessions */
    counted_allocator growth; /* of their caches and keys */
    const catalog *catalog;
    atomic_size_t *counts; /* of those that exist, in the order of the catalog's kinds */
} session_table;

/* A request's place in a queue. */
typedef struct {
    task wake; /* posted to `home` once the request holds the session */
    executor *home;
    _Atomic(shard *) queued_in; /* the shard whose lock guards its place, or NULL if it has none */
    session *awaited;
} session_waiter;

typedef enum { HOLD_GRANTED, HOLD_QUEUED, HOLD_NO_MEMORY } hold_result;

/* False if memory ran out; then there is nothing to destroy. */
bool sessions_init(session_table *sessions, const catalog *offered, memory_budget *budget);
void sessions_destroy(session_table *sessions);

/* Asks for the session of that key, making an empty one if none is cached. */
hold_result session_hold(session_table *sessions, const session_key *key, session_waiter *waiter,
                         session **held);

/* Takes the waiter out of its queue, from any thread. False if it is in none. */
bool session_withdraw(session_waiter *waiter);

/* How many exist, of all kinds. */
size_t sessions_count(const session_table *sessions);

/* Hands it to the next in its queue. One that does not exist, and that no one wants, is freed. */
void session_release(session_table *sessions, session *held);

/* For one that has been created, or found in the store. */
void session_begin(session_table *sessions, session *held, const kind *session_kind);

/* For one that was deleted or has expired. It tells the subscribers. */
void session_end(session_table *sessions, session *held);

/* If the state has been dropped, keeps others from growing into the memory that it had, until it is
 * built again or the room is given up. */
void session_keep_room(session *held);
void session_give_up_room(session *held);

void session_set_subscribers(session_table *sessions, session *held, subscriber_list *list);
bool session_has_subscribers(const session *held);

/* Passes a store's notice of another server's change on to the session's subscribers, if it has
 * any. */
void session_mark_stale(session_table *sessions, const session_key *key);

typedef struct {
    int64_t now;
    int64_t unused_since; /* those last used by then leave too, unless they have subscribers */
    bool is_shared;       /* then only the store can tell subscribers of an expiry */
    bool marks_stale;     /* has the subscribers look for changes that they may have missed */
    uint64_t contest_news;
} sweep_rules;

/* Frees the sessions of those shards that are not held and have expired. Returns how many. */
size_t sessions_sweep(session_table *sessions, sweep_rules rules, size_t first, size_t count);

#endif
