/* Where the logs of sessions are kept. A log is a list of records, numbered by version from 0;
 * the store does not look inside them. server/store/ has the implementations. */
#ifndef API_STORE_H
#define API_STORE_H

#include "api/base/ids.h"
#include "core/base/text.h"

#define NEVER INT64_MAX

typedef enum {
    STORE_OK,
    STORE_NOT_FOUND,
    STORE_CONFLICT,  /* the log does not end, or go on from, where the caller thought */
    STORE_NO_MEMORY, /* nothing was changed */
    STORE_FAILED,    /* whether anything was changed is unknown */
    STORE_FULL,      /* it has no room left; nothing was changed */
    STORE_AT_LIMIT,  /* it would pass --max-store-size; nothing was changed */
    STORE_TOO_LARGE, /* it can never hold a record of that size; nothing was changed */
    STORE_DAMAGED,   /* this log cannot be read whole */
} store_result;

/* The caller keeps it alive and untouched until `done`, which the store calls exactly once: on any
 * thread, and perhaps before the call returns. */
typedef struct store_call {
    session_key key;
    uint64_t version; /* append: the new record's. read: the first one wanted */

    /* Only a shared store looks at these; for others they are 0. Each record has a random tag,
     * never 0. If the store loses writes and another record gets the same version, the tags tell
     * the two apart. */
    uint64_t tag;     /* create, append: the new record's */
    uint64_t follows; /* append, and read unless it is 0: the tag of record `version` - 1 */

    pz_span record[2];  /* create, append: in two parts, which saves copying a large payload */
    int64_t expires_at; /* milliseconds since 1970, or NEVER; set by a write, given by a read */

    /* For a read. It costs about what it gives, wherever in the log that lies. */
    uint64_t most;     /* how many records; it may be 0, and `version` past the end */
    size_t most_bytes; /* unless 0, it stops after the record that takes `records` to this size */
    size_t cut_at;     /* unless 0, the most bytes of each record; a cut one may go unverified */
    pz_text *records;  /* gets each one as by put_span */
    uint64_t length;   /* gets the number of records in the whole log */

    void (*done)(struct store_call *self, store_result result);
} store_call;

typedef struct store store;
typedef void store_operation(store *self, store_call *request);

/* A notice, on any thread, that another server has changed or removed that log. A NULL key means
 * that any log may have changed. */
typedef void store_observer(void *context, const session_key *key);

/* Any thread may call these, and none of them waits for a disk or a network. */
struct store {
    store_operation *create; /* a log with its record 0 */
    store_operation *append; /* only if `version` is the next */
    store_operation *read;
    store_operation *remove;
    store_operation *ping; /* whether the store answers; it looks at nothing in the call */
    /* Removes, now or soon, the logs whose time has come. */
    void (*expire)(store *self, int64_t now);
    /* No call may be under way. */
    void (*close)(store *self);

    struct table *index; /* NULL, or the table in which it finds a log, only to prefetch that */
    bool is_durable;     /* its logs take none of our memory, so idle sessions may leave it */
    /* NULL unless other servers share it. It sets the one observer, or with NULL none; once it has
     * returned, the former is not called again. */
    void (*observe)(store *self, store_observer *observer, void *context);
    /* NULL, or whether it is refusing growth for lack of room. */
    bool (*is_full)(store *self);
    /* NULL, or it adds gauges of its own to /metrics. */
    void (*write_metrics)(store *self, pz_text *out);
};

#endif
