/* hiredis connects and parses. Reads and writes are ours, since hiredis's either block or copy the
 * bytes twice. */
#include "server/store/redis/connection.h"

#include <errno.h>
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

bool reply_is_unavailable(const redisReply *reply) {
    static const char *const codes[] = {"LOADING", "READONLY",   "MASTERDOWN",    "BUSY",
                                        "MISCONF", "NOREPLICAS", "ERR max number"};
    for (size_t i = 0; i < PZ_COUNT(codes); i++) {
        if (reply_is_error(reply, codes[i])) {
            return true;
        }
    }
    return false;
}

bool redis_call(redis_connection *connection, pz_text *answer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    redisReply *reply = redisvCommand(connection->context, format, arguments);
    va_end(arguments);
    if (!reply) {
        bool is_late = connection->context->err == REDIS_ERR_IO && errno == EAGAIN;
        return redis_fail(connection, is_late ? TIMEOUT_MESSAGE : connection->context->errstr);
    }
    bool is_good = reply->type != REDIS_REPLY_ERROR;
    if (!is_good) {
        connection->is_refused = !reply_is_unavailable(reply);
        redis_fail(connection, reply_is_error(reply, "NOAUTH")
                                   ? "it wants a password; write redis://:password@host in --store"
                                   : reply->str);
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
    if (connection->is_refused) {
        /* Not in Redis's words: some of its errors quote the command's arguments. */
        redis_fail(connection, "the user or password is not accepted; check them in --store");
    }
    return is_logged_in;
}

bool redis_open(redis_connection *connection) {
    const struct timeval timeout = {TIMEOUT_MILLISECONDS / 1000,
                                    TIMEOUT_MILLISECONDS % 1000 * 1000L};
    connection->is_refused = false;
    /* Always a new context, because redisReconnect forgets the timeouts. */
    connection->context =
        redisConnectWithTimeout(connection->url->host, connection->url->port, timeout);
    if (!connection->context) {
        return redis_fail(connection, "too little memory");
    }
    /* The timeout for connecting does not cover commands. */
    if (connection->context->err || redisSetTimeout(connection->context, timeout) != REDIS_OK) {
        return redis_fail(connection, connection->context->errstr);
    }
    return log_in(connection);
}

void redis_close(redis_connection *connection) {
    redisFree(connection->context);
    connection->context = NULL;
}

bool redis_send(redis_connection *connection, pz_span *bytes) {
    ssize_t sent =
        send(connection->context->fd, bytes->data, bytes->size, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent < 0) {
        return errno == EAGAIN || fail_by_errno(connection);
    }
    *bytes = pz_span_after(*bytes, (size_t)sent);
    return true;
}

bool redis_receive(redis_connection *connection, reply_handler *handle, void *context) {
    char bytes[READ_SIZE];
    ssize_t size = recv(connection->context->fd, bytes, sizeof bytes, MSG_DONTWAIT);
    if (size < 0) {
        return errno == EAGAIN || fail_by_errno(connection);
    }
    if (size == 0) {
        return redis_fail(connection, "it closed the connection");
    }
    redisReader *reader = connection->context->reader;
    redisReaderFeed(reader, bytes, (size_t)size); /* a failure shows in the next call */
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
