/* The inside of an exchange, and the ways in which it gets from one step to the next.
 *
 * A handler is a chain of steps, none of which waits. Each step ends in exactly one call that
 * takes the next step as an argument, or in `finish`. After that call the exchange may be on
 * another thread, or gone, so the step must not touch it again. */
#ifndef API_EXCHANGE_H
#define API_EXCHANGE_H

#include <stdatomic.h>

#include "api/api.h"
#include "api/engine/inline_buffers.h"
#include "api/engine/log/entry.h"
#include "api/engine/sessions/sessions.h"
#include "api/http/input/arguments.h"

struct api {
    api_setup setup;
    counted_allocator passing;
    route_table routes;
    session_table sessions;
    atomic_size_t streams, long_polls;
    atomic_size_t next_shard;  /* to make room in */
    _Atomic int64_t doubts_at; /* when listeners next look for changes that they missed */
};

static inline bool is_shared(const api *service) {
    return service->setup.logs->observe != NULL;
}

/* With a durable store and memory running short, lets some idle sessions leave it. */
void make_room(api *service);

store_observer notice_change;

typedef void step(exchange *job);

/* What a change builds up on its way to the store. */
typedef struct {
    log_entry entry;
    pz_text arguments, receipt, head, payload;
    pz_text members, large, note; /* the reply's extras */
    bool is_unstored;             /* the cache is ahead of the log, and void if this fails */
    snapshot stored;              /* what the log ended in before; its state is not used */
    unsigned conflicts;
    bool has_key;
    receipt keyed;
} draft;

struct exchange {
    api *service;
    client *peer;
    pz_allocator *memory;
    problem fault;

    http_request asked;
    route_match match;
    pz_span query_string;
    pz_text body;
    arguments args;
    const format *form;

    step *next;
    bool on_worker;
    turn place; /* its task also carries the exchange to a worker, and home */
    session_ticket pass;
    step *with_state; /* what follows `with_session` */

    store_call storing;
    store_result stored;
    atomic_int arrivals; /* of the caller and the store, at the end of a call */
    pz_text records;

    snapshot past; /* for ?version= */
    size_t replay_work;
    draft change;

    struct listening *ear; /* NULL unless it listens to its session */
    int64_t waits_until;   /* a long poll's end, once it has begun */

    /* These belong to its home, wherever the rest is. */
    bool is_asleep, must_stop;
    int64_t wake_at;

    http_reply reply;
    bool is_sealed;
    const char *tag; /* NULL, or the ETag, within `tag_digits` */
    char tag_digits[24];
    pz_text out;
    char location[MAX_PATTERN_SIZE + ID_SIZE];

    pockets buffers; /* the memory of each pz_text here */
    arena pool;
};

/* Takes the step here if `work` is short, and otherwise on a worker. */
void proceed(exchange *job, size_t work, step *next);

/* Takes the step at home. */
void go_home(exchange *job, step *next);

/* Takes the step once the session of `job->pass` is held. It may be empty. */
void hold_session(exchange *job, step *next);
void release_session(exchange *job);

/* Takes the step once the session in the path is held, known to exist and has its state. */
void with_session(exchange *job, step *next);

/* Calls the store with `job->storing`, and takes the step with the result in `job->stored`. */
void call_store(exchange *job, store_operation *operation, step *next);

/* Reads at most `most` records from version `first` into `job->records`. */
void read_log(exchange *job, uint64_t first, uint64_t most, step *next);

/* The work of replaying a session that has its state. */
size_t replay_work(const session *held);

bool refuse_missing(exchange *job);

/* Whether the store's call went well; if not, records the refusal. */
bool store_succeeded(exchange *job);

/* Whether a stored entry could be used; if not, records the refusal. */
bool replay_succeeded(exchange *job, pz_status status);

/* Releases the session and answers: with `job->fault` if there is one, or else with `job->out`.
 * For a stream that is under way, it tells the host to read on. */
void finish(exchange *job);

/* What the kind's functions are given. */
call call_for(exchange *job, const void *state);

/* When a session that last changed at that time expires, or NEVER. */
int64_t expiry_of(const api *service, int64_t updated_at);

#endif
