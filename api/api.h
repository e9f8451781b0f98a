/* The API as its host sees it: requests in and replies out, as plain structs.
 *
 * A request and its reply are an exchange. The host opens one when the headers have come, feeds it
 * the body, starts it, and closes it once the reply is sent, all on one thread: its home. */
#ifndef API_API_H
#define API_API_H

#include "api/base/budget.h"
#include "api/base/checkpoint.h"
#include "api/http/keys.h"
#include "api/http/problem.h"
#include "api/spool.h"
#include "api/store.h"

/* What the host gives the API: clocks, memory, a store, workers and settings. All of it must
 * outlive the API. */
typedef struct {
    int64_t (*now)(void);          /* milliseconds since 1970, for the times that are stored */
    int64_t (*steady_now)(void);   /* milliseconds that never jump, for every wait */
    const struct catalog *catalog; /* the kinds and routes to serve */
    memory_budget *memory;
    store *logs;
    spool *reply_files; /* may be NULL */
    worker_pool *workers;
    int64_t session_ttl;      /* milliseconds; 0 is never */
    const char *cors_origins; /* "*", or a list with commas */
    size_t max_body;          /* lowers every route's own limit to this */
    const server_keys *keys;  /* may be NULL */
    /* Optional: adds the host's own metrics to /metrics, on any event loop. */
    void (*write_metrics)(void *host, pz_text *out);
    void *host;
} api_setup;

typedef struct api api;

/* NULL if memory ran out. */
api *api_create(const api_setup *setup);

/* Every exchange must be closed, and every client's cache freed. */
void api_destroy(api *service);

/* Frees the sessions whose time has come, or that a durable store can keep, and returns how many.
 * It looks at every session, so call it about once a second and not on an event loop. */
size_t api_expire(api *service);

typedef enum {
    HEADER_ACCEPT,
    HEADER_ORIGIN,
    HEADER_REQUEST_HEADERS,
    HEADER_AUTHORIZATION,
    HEADER_IF_MATCH,
    HEADER_IF_NONE_MATCH,
    HEADER_IDEMPOTENCY_KEY,
    HEADER_CONTENT_TYPE,
    HEADER_COUNT,
} request_header;

/* The headers that the API reads, by `request_header`. */
extern const char *const request_header_names[HEADER_COUNT];

/* The strings must last until the exchange is closed. */
typedef struct {
    const char *method;
    const char *target;                /* path and query, not yet decoded */
    const char *headers[HEADER_COUNT]; /* NULL where absent */
} http_request;

/* One for each name that the API can send. */
enum { MAX_REPLY_HEADERS = 16 };

typedef struct {
    unsigned status;
    size_t header_count;
    struct {
        const char *name;
        const char *value;
    } headers[MAX_REPLY_HEADERS];
    pz_span body;
    bool is_stream;         /* then the body comes from `exchange_read` */
    bool is_length_unknown; /* as for a 304: the body was never made, so send no Content-Length */
    const spool_file *file; /* if not NULL, the body is also the start of this file; send that */
} http_reply;

typedef struct exchange exchange;

/* The unknown join codes that one address may send in a minute. A class behind one router can
 * mistype that many, yet guessing a code at that rate takes lifetimes. */
enum { MAX_UNKNOWN_CODES = 120 };

/* The host's side of a connection, which has one exchange after another. */
typedef struct client {
    executor *home;
    /* The reply is ready, or more of a stream is. Called at home: the first time perhaps before
     * `exchange_start` returns, and then once after each `exchange_read` that got nothing. */
    void (*answered)(struct client *self);
    /* Optional, and called on any thread. Returns the seconds until the client's address is under
     * MAX_UNKNOWN_CODES again. If that is 0 and `sent_unknown_code`, it also counts one more. */
    unsigned (*wait_to_join)(struct client *self, bool sent_unknown_code);
    /* Optional, and called at home. Returns the seconds until an app key may create again from the
     * client's address. If that is 0, it counts this request. */
    unsigned (*wait_to_create)(struct client *self);
    exchange *cached; /* the block of its last exchange, which the API manages; NULL at first */
} client;

/* NULL if memory ran out; then send `out_of_memory_reply`. */
exchange *exchange_open(api *service, const http_request *request, client *peer);
extern const http_reply out_of_memory_reply;

/* Announces the size of the body. False if the request is refused whatever the body holds: start
 * the exchange, with or without the body, to get the refusal. */
bool exchange_expect(exchange *job, uint64_t size);

/* Adds to the body. False as above. */
bool exchange_receive(exchange *job, pz_span bytes);

/* Makes the exchange answer with the host's own refusal. Call it before the start. */
void exchange_refuse(exchange *job, const problem *fault);

void exchange_start(exchange *job);

/* Call it once the exchange is answered. The reply lasts until the exchange is closed. */
const http_reply *exchange_reply(const exchange *job);

/* Copies up to `room` bytes of a stream, and returns false at its end. If `*size` is 0 before then,
 * leave the exchange open, and read no more, until `answered`. */
bool exchange_read(exchange *job, char *out, size_t room, size_t *size);

/* While an answer is awaited, call this several times a second: it ends long polls and keeps
 * streams alive. Returns whether the exchange is waiting for its session to change. */
bool exchange_tick(exchange *job);

/* Makes a long poll answer as things stand, and a stream end: for when the client has gone, or the
 * server is stopping. An answer that is awaited still comes. */
void exchange_stop_waiting(exchange *job);

/* The client has closed at least its sending side. Its work goes on, but is cancelled if other long
 * work is waiting for a worker. */
void exchange_note_hang_up(exchange *job);

/* Ends the work with a 503 and no change, unless its change has gone to the store. An answer that
 * is awaited still comes; until then call this now and again, as the work may be between queues. */
void exchange_cancel(exchange *job, cancel_reason reason);

/* What a log or a metric may say of a request: no secret, and none of the client's own text. */
typedef struct {
    size_t number; /* below api_route_count; or equal to it, and the rest NULL, for no route */
    const char *method;
    const char *pattern; /* like "/mines/{id}/click" */
} route_name;

route_name exchange_route(const exchange *job);
size_t api_route_count(const api *service);
route_name api_route(const api *service, size_t number);

/* Call it at any time when no answer is awaited. The client must still exist, since it keeps the
 * exchange's memory for its next request. */
void exchange_close(exchange *job);

/* Frees the block that a client has kept, if any. Call it before the client goes. */
void client_free_cache(client *peer);

#endif
