/* hiredis connects and parses. Reads and writes are ours, since hiredis's either block or copy the
 * bytes twice, and may have to pass through TLS. */
#include "server/store/redis/connection.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>

enum { READ_SIZE = 64 * 1024 }; /* the replies to some hundreds of calls */

bool redis_fail(redis_connection *connection, const char *reason) {
    pz_fail(&connection->fault, PZ_SYSTEM_ERROR, "%s", reason);
    return false;
}

static bool fail_by_errno(redis_connection *connection) {
    char reason[sizeof connection->fault.message];
    return redis_fail(connection, strerror_r(errno, reason, sizeof reason));
}

bool reply_is_error(const redisReply *reply, const char *start) {
    return reply->type == REDIS_REPLY_ERROR && strncmp(reply->str, start, strlen(start)) == 0;
}

/* Redis 6 wraps a script's error: "ERR Error running script (...): ...: -READONLY You can't". */
static const char *unwrapped_error(const redisReply *reply) {
    const char *inner =
        reply_is_error(reply, "ERR Error running script") ? strstr(reply->str, ": -") : NULL;
    return inner ? inner + strlen(": -") : reply->str;
}

bool reply_is_unavailable(const redisReply *reply) {
    static const char *const codes[] = {"LOADING", "READONLY",   "MASTERDOWN",    "BUSY",
                                        "MISCONF", "NOREPLICAS", "ERR max number"};
    for (size_t i = 0; i < PZ_COUNT(codes); i++) {
        if (reply->type == REDIS_REPLY_ERROR &&
            strncmp(unwrapped_error(reply), codes[i], strlen(codes[i])) == 0) {
            return true;
        }
    }
    return false;
}

/* Whether the connection is still usable after that result. It also notes a refusal. */
static bool check_tls_result(redis_connection *connection, tls_result result) {
    connection->is_refused = result == TLS_REFUSED;
    return result != TLS_FAILED && result != TLS_REFUSED;
}

bool redis_send(redis_connection *connection, pz_span *bytes) {
    if (connection->tls) {
        return check_tls_result(connection, tls_send(connection->tls, bytes, &connection->fault));
    }
    ssize_t sent = send(connection->context->fd, bytes->data, bytes->size, MSG_NOSIGNAL);
    if (sent < 0) {
        return errno == EAGAIN || fail_by_errno(connection);
    }
    *bytes = pz_span_after(*bytes, (size_t)sent);
    return true;
}

/* Gives what has come to hiredis's reader, whose failure shows when it is asked for a reply. */
static bool feed_reader(redis_connection *connection) {
    char bytes[READ_SIZE];
    size_t size = 0;
    if (connection->tls) {
        if (!check_tls_result(connection, tls_receive(connection->tls, bytes, sizeof bytes, &size,
                                                      &connection->fault))) {
            return false;
        }
    } else {
        ssize_t received = recv(connection->context->fd, bytes, sizeof bytes, 0);
        if (received < 0) {
            return errno == EAGAIN || fail_by_errno(connection);
        }
        if (received == 0) {
            return redis_fail(connection, "it closed the connection");
        }
        size = (size_t)received;
    }
    redisReaderFeed(connection->context->reader, bytes, size);
    return true;
}

bool redis_receive(redis_connection *connection, reply_handler *handle, void *context) {
    if (!feed_reader(connection)) {
        return false;
    }
    redisReader *reader = connection->context->reader;
    void *reply = NULL;
    while (redisReaderGetReply(reader, &reply) == REDIS_OK) {
        if (!reply) {
            return true;
        }
        bool goes_on = handle(context, reply);
        freeReplyObject(reply);
        if (!goes_on) {
            return false;
        }
    }
    return redis_fail(connection, reader->errstr);
}

/* Setting up, which waits. */

static bool await_socket(redis_connection *connection, short event) {
    struct pollfd watched = {connection->context->fd, event};
    return poll(&watched, 1, TIMEOUT_MILLISECONDS) != 0 || redis_fail(connection, TIMEOUT_MESSAGE);
}

static bool send_command(redis_connection *connection, const char *format, va_list arguments) {
    char *bytes = NULL;
    int size = redisvFormatCommand(&bytes, format, arguments);
    if (size < 0) {
        return redis_fail(connection, "too little memory");
    }
    pz_span rest = {bytes, (size_t)size};
    bool is_alive = true;
    while (is_alive && rest.size) {
        is_alive = await_socket(connection, POLLOUT) && redis_send(connection, &rest);
    }
    redisFreeCommand(bytes);
    return is_alive;
}

/* NULL if the connection has failed. */
static redisReply *await_reply(redis_connection *connection) {
    redisReader *reader = connection->context->reader;
    void *reply = NULL;
    while (redisReaderGetReply(reader, &reply) == REDIS_OK) {
        if (reply || !await_socket(connection, POLLIN) || !feed_reader(connection)) {
            return reply;
        }
    }
    redis_fail(connection, reader->errstr);
    return NULL;
}

static const char *explain_error(const redisReply *reply) {
    static const char *const only_in_clusters[] = {"CROSSSLOT", "CLUSTERDOWN", "MOVED",
                                                   "ERR SELECT is not allowed in cluster"};
    for (size_t i = 0; i < PZ_COUNT(only_in_clusters); i++) {
        if (reply_is_error(reply, only_in_clusters[i])) {
            return "it is a Redis Cluster, which is not supported; use one with cluster mode off";
        }
    }
    return reply_is_error(reply, "NOAUTH")
               ? "it wants a password; write redis://:password@host in --store"
               : reply->str;
}

bool redis_call(redis_connection *connection, pz_text *answer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    bool is_sent = send_command(connection, format, arguments);
    va_end(arguments);
    redisReply *reply = is_sent ? await_reply(connection) : NULL;
    connection->was_error_reply = reply && reply->type == REDIS_REPLY_ERROR;
    if (!reply) {
        return false;
    }
    bool is_good = !connection->was_error_reply;
    if (!is_good) {
        connection->is_refused = !reply_is_unavailable(reply);
        redis_fail(connection, explain_error(reply));
    } else if (answer) {
        pz_text_clear(answer);
        pz_text_add_span(answer, (pz_span){reply->str, reply->len});
        is_good = !answer->failed || redis_fail(connection, "too little memory");
    }
    freeReplyObject(reply);
    return is_good;
}

static bool log_in(redis_connection *connection) {
    pz_span user = pz_text_span(&connection->url->user);
    pz_span password = pz_text_span(&connection->url->password);
    bool is_logged_in = true;
    if (user.size) {
        is_logged_in = redis_call(connection, NULL, "AUTH %b %b", user.data, user.size,
                                  password.data, password.size);
    } else if (password.size) {
        is_logged_in = redis_call(connection, NULL, "AUTH %b", password.data, password.size);
    }
    if (connection->is_refused && connection->was_error_reply) {
        /* Not in Redis's words: some of its errors quote the command's arguments. */
        redis_fail(connection, "the user or password is not accepted; check them in --store");
    }
    return is_logged_in;
}

static bool start_tls(redis_connection *connection) {
    const redis_url *url = connection->url;
    connection->tls = tls_open(url->tls_settings, connection->context->fd, url->host);
    if (!connection->tls) {
        return redis_fail(connection, "too little memory");
    }
    tls_result result = tls_shake_hands(connection->tls, &connection->fault);
    while (result == TLS_WANTS_READ || result == TLS_WANTS_WRITE) {
        if (!await_socket(connection, result == TLS_WANTS_READ ? POLLIN : POLLOUT)) {
            return redis_fail(connection, TIMEOUT_MESSAGE "; is that its port for TLS?");
        }
        result = tls_shake_hands(connection->tls, &connection->fault);
    }
    return check_tls_result(connection, result);
}

bool redis_open(redis_connection *connection) {
    const struct timeval timeout = {TIMEOUT_MILLISECONDS / 1000,
                                    TIMEOUT_MILLISECONDS % 1000 * 1000L};
    const redis_url *url = connection->url;
    connection->is_refused = false;
    /* Always a new context, because redisReconnect forgets the timeout. */
    connection->context = url->transport == OVER_UNIX_SOCKET
                              ? redisConnectUnixWithTimeout(url->place, timeout)
                              : redisConnectWithTimeout(url->host, url->port, timeout);
    if (!connection->context) {
        return redis_fail(connection, "too little memory");
    }
    if (connection->context->err) {
        return redis_fail(connection, connection->context->errstr);
    }
    if (fcntl(connection->context->fd, F_SETFL, O_NONBLOCK) != 0) {
        return fail_by_errno(connection);
    }
    return (url->transport != OVER_TLS || start_tls(connection)) && log_in(connection);
}

void redis_close(redis_connection *connection) {
    tls_close(connection->tls);
    connection->tls = NULL;
    redisFree(connection->context);
    connection->context = NULL;
}
