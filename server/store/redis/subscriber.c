/* Losing this connection fails no call, and is not reported: it only delays events. */
#include "server/store/redis/subscriber.h"

#include <poll.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

void subscriber_init(subscriber *self, const redis_url *url) {
    *self = (subscriber){.connection = {url}, .lock = PTHREAD_MUTEX_INITIALIZER};
    /* All databases share their channels. */
    snprintf(self->channel.name, sizeof self->channel.name, REDIS_PREFIX "changes:%d",
             url->database);
    randombytes_buf(self->channel.own_notice.sender, sizeof self->channel.own_notice.sender);
}

static void notify_observer(subscriber *self, const session_key *key) {
    pthread_mutex_lock(&self->lock);
    if (self->observer) {
        self->observer(self->context, key);
    }
    pthread_mutex_unlock(&self->lock);
}

bool subscriber_connect(subscriber *self) {
    if (!redis_open(&self->connection) ||
        !redis_call(&self->connection, NULL, "SUBSCRIBE %s", self->channel.name)) {
        redis_close(&self->connection);
        return false;
    }
    notify_observer(self, NULL); /* any log may have changed while we were not subscribed */
    return true;
}

/* A message is ["message", channel, notice]. Any other reply answers a heartbeat. */
static bool handle_message(void *context, const redisReply *reply) {
    subscriber *self = context;
    change_notice notice;
    if (reply->type == REDIS_REPLY_ARRAY && reply->elements == 3 &&
        reply->element[2]->len == sizeof notice) {
        memcpy(&notice, reply->element[2]->str, sizeof notice);
        if (memcmp(notice.sender, self->channel.own_notice.sender, sizeof notice.sender) != 0) {
            notify_observer(self, &notice.key);
        }
    }
    return true;
}

/* Returns when the connection fails, or on a stop. */
static void listen_for_notices(subscriber *self) {
    struct pollfd watched[] = {{self->connection.context->fd, POLLIN}, {self->thread.stop, POLLIN}};
    bool is_alive = true;
    bool has_pinged = false;
    while (is_alive && !watched[1].revents) {
        int wait = has_pinged ? TIMEOUT_MILLISECONDS : HEARTBEAT_MILLISECONDS;
        bool is_silent = poll(watched, PZ_COUNT(watched), wait) == 0;
        pz_span heartbeat = pz_span_of("PING\r\n");
        is_alive = is_silent ? !has_pinged && redis_send(&self->connection, &heartbeat)
                             : redis_receive(&self->connection, handle_message, self);
        has_pinged = is_silent;
    }
}

static void *run_subscriber(void *context) {
    subscriber *self = context;
    do {
        if (self->connection.context || subscriber_connect(self)) {
            listen_for_notices(self);
            redis_close(&self->connection);
        }
    } while (background_sleep(&self->thread, RETRY_MILLISECONDS));
    return NULL;
}

bool subscriber_start(subscriber *self) {
    return background_start(&self->thread, run_subscriber, self);
}

void subscriber_observe(subscriber *self, store_observer *observer, void *context) {
    pthread_mutex_lock(&self->lock);
    self->observer = observer;
    self->context = context;
    pthread_mutex_unlock(&self->lock);
}

void subscriber_close(subscriber *self) {
    background_stop(&self->thread);
    redis_close(&self->connection);
}
