/* One connection to Redis, for one thread. It is set up by commands that wait for their replies,
 * and then used without waiting. */
#ifndef SERVER_STORE_REDIS_CONNECTION_H
#define SERVER_STORE_REDIS_CONNECTION_H

#include <hiredis.h>

#include "server/store/redis/tls.h"
#include "server/store/redis/url.h"

/* Every key and channel starts with this. The number is the format's version. */
#define REDIS_PREFIX "puzzled:1:"

#define TIMEOUT_MESSAGE "no answer in time"

enum {
    TIMEOUT_MILLISECONDS = 1500,   /* longer than a slow disk sync, and shorter than clients wait */
    HEARTBEAT_MILLISECONDS = 1000, /* an idle connection is pinged this often */
    RETRY_MILLISECONDS = 100,      /* between attempts to connect */
};

/* Starts as `{url}`. A function that returns false has said why in `fault`; then close the
 * connection. */
typedef struct {
    const redis_url *url;
    redisContext *context; /* NULL while closed */
    SSL *tls;              /* NULL without TLS */
    pz_error fault;        /* never holds the password */
    bool is_refused;       /* the fault lies in our settings, so waiting will not cure it */
    bool was_error_reply;  /* the last `redis_call` got an error from Redis itself */
} redis_connection;

/* Connects and logs in. It waits, also for the look-up of the host's name. */
bool redis_open(redis_connection *connection);
void redis_close(redis_connection *connection);

/* Sends a command in hiredis's format, and waits for a reply that is no error. Its text goes to
 * `answer`, unless that is NULL. */
bool redis_call(redis_connection *connection, pz_text *answer, const char *format, ...);

/* Sends as much as fits now, and drops that from `bytes`. */
bool redis_send(redis_connection *connection, pz_span *bytes);

/* Takes a reply, which is freed afterwards. False drops the connection. */
typedef bool reply_handler(void *context, const redisReply *reply);

/* Reads what has come, and hands over each reply that is now whole. */
bool redis_receive(redis_connection *connection, reply_handler *handle, void *context);

/* Records the fault, and returns false. */
bool redis_fail(redis_connection *connection, const char *reason);

/* Whether the reply is an error whose text has that start. */
bool reply_is_error(const redisReply *reply, const char *start);

/* Whether the reply says that Redis cannot serve for now. */
bool reply_is_unavailable(const redisReply *reply);

#endif
