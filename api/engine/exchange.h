/* The inside of an exchange: all that one request keeps from step to step. */
#ifndef API_EXCHANGE_H
#define API_EXCHANGE_H

#include "api/engine/buffers/inline_buffers.h"
#include "api/engine/log/entry.h"
#include "api/engine/service.h"
#include "api/engine/step.h"
#include "api/http/conditions.h"
#include "api/http/input/arguments.h"

enum { MAX_SUBROUTINE_DEPTH = 8 };

/* The driver's own. A subscription borrows `waiter`, to wake the exchange with. */
typedef struct {
    next awaited;
    step *callers[MAX_SUBROUTINE_DEPTH];
    size_t depth;
    step *if_missing; /* see `or_if_missing` */
    size_t if_missing_depth;
    step *clean_up;        /* see `on_refusal` */
    session_waiter waiter; /* its task also carries the exchange to a worker, and home */
    bool is_on_worker;
    bool is_asleep; /* only the home thread uses this, so the host may read it at any time */
    cancellation cancellation;
    bool has_written; /* the store was asked to write, so it is too late to cancel */
    store_result store_result;
    atomic_int store_arrivals; /* counts the return of the store's call, and its callback */
} driver_state;

/* The members and lines that an action adds to its reply; see `extras`. */
typedef struct {
    pz_text members, large, note;
} reply_extras;

/* For a route that changes a session. */
typedef struct {
    log_entry entry;
    pz_text head, arguments, idempotency, payload; /* the bytes of `entry` */
    reply_extras extras;
    unsigned conflicts;
    bool has_key;
    idempotency_record keyed;
    seats seats;           /* see `call` */
    pz_span imported_rest; /* in `payload`: the changes of a file that are still to be made */
} change_state;

/* For GET /KIND/{id}. */
typedef struct {
    int64_t expires_at;  /* of the session, while a past version is replayed */
    int64_t waits_until; /* ?wait_after= */
} read_state;

/* For GET /KIND/{id}/history. */
typedef struct {
    uint64_t next, end; /* the versions of the page that are still to be written */
} history_state;

struct exchange {
    api *service;
    client *client;
    pz_allocator *memory;
    problem fault;
    driver_state driver;

    /* The request */
    http_request request;
    route_match match;
    pz_span query_string;
    pz_text body;
    arguments args;
    session_ticket ticket;
    bool names_session; /* the path has an id, which `ticket` was read from */
    const kind *kind;   /* the route's, or on a visit to a second session that one's; NULL is any */
    int64_t round;      /* unless NO_ROUND, the request is aimed at the log under `round_key` */
    session_key round_key;
    key_level key; /* see `call` for these two */
    bool is_by_app_key;
    bool must_stop_waiting; /* only the home thread uses this */

    /* Its session and store */
    session *session;              /* for a step, NULL unless it is held */
    bool is_ahead_of_log;          /* a change is applied to the session, but not yet stored */
    snapshot before_change;        /* if so, what it was built on; its `state` is not used */
    const action *applied;         /* and its action */
    pz_text inverse;               /* of the change that was applied last */
    uint64_t log_version;          /* see `with_log` */
    uint64_t first_version;        /* likewise; see `kind` */
    bool is_entrants_log;          /* see `find_log` */
    struct crossing *crossing;     /* NULL until the request goes to a second session */
    struct replay *replay;         /* NULL unless one is under way */
    struct own_change *own_change; /* likewise */
    store_call store_call;
    pz_text records;                   /* what the store has read */
    struct subscription *subscription; /* NULL unless it waits for changes */

    /* One of these, by the type of its route */
    change_state change;
    read_state read;
    history_state history;

    /* The reply */
    const format *format;
    http_reply reply;
    bool is_reply_complete;
    entity_tag etag;
    char retry_after[sizeof "4294967295"]; /* seconds, if a refusal knows them */
    char location[MAX_PATTERN_SIZE + SEAT_ID_SIZE];
    pz_text out;

    reply_buffer out_buffer, extras_buffer; /* the allocators of the texts that can be large */
    /* These two come last, since their built-in memory is not zeroed. */
    arena arena;            /* the memory of `args` */
    inline_buffers buffers; /* the memory of each pz_text above */
};

/* NULL on a route without one. */
static inline const kind *kind_of(const exchange *job) {
    return job->kind;
}

static inline const session_key *log_key_of(const exchange *job) {
    return job->round == NO_ROUND ? &job->ticket.key : &job->round_key;
}

/* Of the held session, as clients see it. */
static inline uint64_t present_version(const exchange *job) {
    return shown_version(job->session->cache.kind, &job->session->cache.now);
}

/* What the kind's functions are given. */
static inline call call_for(exchange *job, const void *state) {
    return (call){.state = state,
                  .args = job->args.values,
                  .format = job->format,
                  .scratch = job->memory,
                  .fault = &job->fault,
                  .name = job->match.parameter,
                  .offered = job->service->setup.catalog,
                  .who = job->ticket.who,
                  .key = job->key,
                  .is_by_app_key = job->is_by_app_key,
                  .seats = &job->change.seats};
}

/* Call this once the request has changed something, since a 503 promises that it has not. */
static inline void forbid_cancelling(exchange *job) {
    job->driver.has_written = true;
}

/* Should a later step refuse, the driver first takes this one, and provides what it needs. The
 * refusal stands whatever comes of that, and no further step follows. */
static inline void on_refusal(exchange *job, step *clean_up) {
    job->driver.clean_up = clean_up;
}

/* Goes on with at most `most` records, from version `first`, in `job->records`. */
static inline next after_reading(exchange *job, uint64_t first, uint64_t most, step *following) {
    pz_text_clear(&job->records);
    job->store_call = (store_call){.version = first, .most = most, .records = &job->records};
    return after_store(job->service->setup.logs->read, following);
}

#endif
