/* A connection, and the request that it is serving. All of this runs on the connection's loop. */
#ifndef SERVER_CONNECTION_H
#define SERVER_CONNECTION_H

#include <microhttpd.h>

#include "core/base/integer.h"
#include "server/http/setup.h"
#include "server/threads/mailbox.h"

typedef enum {
    PHASE_IDLE,    /* before a request line */
    PHASE_HEADERS, /* after it */
    PHASE_BODY,
    PHASE_RECEIVED, /* until the loop's next run */
    PHASE_WORKING,  /* the API has the request */
    PHASE_ANSWERED,
    PHASE_SENDING,
    PHASE_LISTENING, /* a stream that has sent all there is */
} phase;

typedef struct connection connection;

/* A loop's connections. */
typedef struct {
    http_setup *setup;
    size_t loop_index;
    mailbox inbox;
    unsigned ticks;
    connection *first;
    bool has_resumed; /* a resume does not wake libmicrohttpd, so the loop must not sleep */
    bool is_draining;
    int64_t grace_ends_at; /* if so; in steady microseconds */
    bool may_have_work;    /* some request may be running, or waiting for its turn */
    /* A socket was given to the library, which has yet to report it; and whether it came over
     * --max-connections. */
    bool has_pending_socket, is_pending_over_limit;
    struct {
        int64_t milliseconds;
        const char *digits; /* in `room` */
        char room[PZ_INTEGER_SIZE];
    } clock; /* the time that the latest reply told */
} connection_set;

struct connection {
    client peer;
    connection_set *set;
    connection *previous, *next;
    struct MHD_Connection *handle;
    int socket;
    address remote;

    phase stage;
    int64_t deadline;      /* steady microseconds */
    uint64_t acknowledged; /* the bytes that the client had taken when we last looked */
    bool is_suspended;
    bool must_close;    /* after this reply */
    bool is_over_limit; /* it came when --max-connections were open, and only gets a 503 */

    pz_text target;
    exchange *job;
    /* The latest, or NULL. It is a dozen small blocks. Freed just before the next is made, they are
     * reused at once; under load, blocks that were freed earlier have left the processor's cache.
     */
    struct MHD_Response *response;
    size_t discarded; /* bytes of a refused body */
    int64_t started_at;
    request_summary summary;

    bool has_joined;              /* rare, so most requests never touch `joined` */
    pz_text joined[HEADER_COUNT]; /* the headers that came on several lines */
};

/* libmicrohttpd calls this when a connection opens or closes. `context` is the connection_set. */
void on_connection(void *context, struct MHD_Connection *handle, void **slot,
                   enum MHD_ConnectionNotificationCode event);

/* Enters a phase, whose time starts now, and returns now in steady microseconds. */
int64_t connection_enter(connection *self, phase stage);

/* Moves the deadline on by the time that `bytes` may take. */
void connection_allow_for(connection *self, size_t bytes);

void connection_free_response(connection *self);

void connection_suspend(connection *self);
void connection_resume(connection *self);

/* Begins the server's stop. */
void connections_drain(connection_set *set);

/* Cancels the work of clients that have gone, and all work once the stop's grace has ended. */
void connections_watch_work(connection_set *set, int64_t now);

/* Closes the connections that are past their deadline, and ticks the long polls and streams. */
void connections_tick(connection_set *set, int64_t now);

#endif
