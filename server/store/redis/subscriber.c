/* Losing this connection fails no call, and is not reported: it only delays events. */
#include "server/store/redis/subscriber.h"

#include <poll.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

void subscriber_init(subscriber *self, const redis_url *url) {
    *self = (subscriber){.link = {url}, .lock = PTHREAD_MUTEX_INITIALIZER};
    /* All databases share their channels. */
    snprintf(self->channel.name, sizeof self->channel.name, REDIS_PREFIX "changes:%d",
             url->database);
    randombytes_buf(self->channel.ours.sender, sizeof self->channel.ours.sender);
}

static void tell(subscriber *self, const session_key *key) {
    pthread_mutex_lock(&self->lock);
    if (self->observer) {
        self->observer(self->context, key);
    }
    pthread_mutex_unlock(&self->lock);
}

bool subscriber_connect(subscriber *self) {
    if (!link_open(&self->link) ||
        !link_ask(&self->link, NULL, "SUBSCRIBE %s", self->channel.name)) {
        link_close(&self->link);
        return false;
    }
    tell(self, NULL); /* anything may have changed while we did not listen */
    return true;
}

/* A message is ["message", channel, hint]. All else answers a heartbeat. */
static bool hear(void *context, const redisReply *reply) {
    subscriber *self = context;
    hint heard;
    if (reply->type == REDIS_REPLY_ARRAY && reply->elements == 3 &&
        reply->element[2]->len == sizeof heard) {
        memcpy(&heard, reply->element[2]->str, sizeof heard);
        if (memcmp(heard.sender, self->channel.ours.sender, sizeof heard.sender) != 0) {
            tell(self, &heard.key);
        }
    }
    return true;
}

/* Returns when the link fails, or on a stop. */
static void listen_for_hints(subscriber *self) {
    struct pollfd watched[] = {{self->link.context->fd, POLLIN}, {self->thread.stop, POLLIN}};
    bool is_alive = true;
    bool has_asked = false;
    while (is_alive && !watched[1].revents) {
        int wait = has_asked ? PATIENCE_MILLISECONDS : HEARTBEAT_MILLISECONDS;
        bool is_silent = poll(watched, PZ_COUNT(watched), wait) == 0;
        pz_span heartbeat = pz_span_of("PING\r\n");
        is_alive = is_silent ? !has_asked && link_send(&self->link, &heartbeat)
                             : link_receive(&self->link, hear, self);
        has_asked = is_silent;
    }
}

static void *run_subscriber(void *context) {
    subscriber *self = context;
    do {
        if (self->link.context || subscriber_connect(self)) {
            listen_for_hints(self);
            link_close(&self->link);
        }
    } while (background_rest(&self->thread, RETRY_MILLISECONDS));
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
    link_close(&self->link);
}
