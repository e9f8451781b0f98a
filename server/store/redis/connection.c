/* hiredis connects and parses. Reads and writes are ours, since its own block or copy twice. */
#include "server/store/redis/connection.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

enum { READ_SIZE = 64 * 1024 }; /* the replies to some hundreds of calls */

bool link_fail(redis_link *link, const char *reason) {
    pz_fail(&link->fault, PZ_SYSTEM_ERROR, "%s", reason);
    return false;
}

static bool fail_by_errno(redis_link *link) {
    char reason[sizeof link->fault.message];
    return link_fail(link, strerror_r(errno, reason, sizeof reason));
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

bool link_ask(redis_link *link, pz_text *answer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    redisReply *reply = redisvCommand(link->context, format, arguments);
    va_end(arguments);
    if (!reply) {
        bool is_late = link->context->err == REDIS_ERR_IO && errno == EAGAIN;
        return link_fail(link, is_late ? SILENCE : link->context->errstr);
    }
    bool is_good = reply->type != REDIS_REPLY_ERROR;
    if (!is_good) {
        link->is_refused = !reply_is_unavailable(reply);
        link_fail(link, reply_is_error(reply, "NOAUTH")
                            ? "it wants a password; write redis://:password@host in --store"
                            : reply->str);
    } else if (answer) {
        pz_text_clear(answer);
        pz_text_add_span(answer, (pz_span){reply->str, reply->len});
        is_good = !answer->failed || link_fail(link, "too little memory");
    }
    freeReplyObject(reply);
    return is_good;
}

static bool log_in(redis_link *link) {
    pz_span user = pz_text_span(&link->url->user);
    pz_span password = pz_text_span(&link->url->password);
    bool is_in = true;
    if (user.size) {
        is_in =
            link_ask(link, NULL, "AUTH %b %b", user.data, user.size, password.data, password.size);
    } else if (password.size) {
        is_in = link_ask(link, NULL, "AUTH %b", password.data, password.size);
    }
    if (link->is_refused) {
        /* Not in Redis's words: some of its errors quote the command's arguments. */
        link_fail(link, "the user or password is not accepted; check them in --store");
    }
    return is_in;
}

bool link_open(redis_link *link) {
    const struct timeval patience = {PATIENCE_MILLISECONDS / 1000,
                                     PATIENCE_MILLISECONDS % 1000 * 1000L};
    link->is_refused = false;
    /* Always a new context, because redisReconnect forgets the timeouts. */
    link->context = redisConnectWithTimeout(link->url->host, link->url->port, patience);
    if (!link->context) {
        return link_fail(link, "too little memory");
    }
    /* The timeout for connecting does not cover commands. */
    if (link->context->err || redisSetTimeout(link->context, patience) != REDIS_OK) {
        return link_fail(link, link->context->errstr);
    }
    return log_in(link);
}

void link_close(redis_link *link) {
    redisFree(link->context);
    link->context = NULL;
}

bool link_send(redis_link *link, pz_span *bytes) {
    ssize_t sent = send(link->context->fd, bytes->data, bytes->size, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent < 0) {
        return errno == EAGAIN || fail_by_errno(link);
    }
    *bytes = pz_span_after(*bytes, (size_t)sent);
    return true;
}

bool link_receive(redis_link *link, reply_handler *handle, void *context) {
    char bytes[READ_SIZE];
    ssize_t size = recv(link->context->fd, bytes, sizeof bytes, MSG_DONTWAIT);
    if (size < 0) {
        return errno == EAGAIN || fail_by_errno(link);
    }
    if (size == 0) {
        return link_fail(link, "it closed the connection");
    }
    redisReader *reader = link->context->reader;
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
    return link_fail(link, reader->errstr);
}
