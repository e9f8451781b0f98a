/* Subscribes, on a thread of its own, to notices of the logs that other servers change. */
#ifndef SERVER_STORE_REDIS_SUBSCRIBER_H
#define SERVER_STORE_REDIS_SUBSCRIBER_H

#include "api/store.h"
#include "server/store/redis/connection.h"
#include "server/threads/background.h"

/* What a change publishes. */
typedef struct {
    uint8_t sender[8]; /* random, so that a server can skip its own notices */
    session_key key;
} change_notice;

typedef struct {
    char name[sizeof REDIS_PREFIX "changes:2147483647"];
    change_notice own_notice; /* with our sender, and the key left to fill in */
} notice_channel;

typedef struct {
    notice_channel channel;
    redis_connection connection;
    background thread;
    pthread_mutex_t lock; /* held while the observer is called */
    store_observer *observer;
    void *context;
} subscriber;

void subscriber_init(subscriber *self, const redis_url *url);

/* One attempt, before the start; if it fails, `connection` says why. */
bool subscriber_connect(subscriber *self);

/* False if no thread or descriptor could be had. */
bool subscriber_start(subscriber *self);

void subscriber_observe(subscriber *self, store_observer *observer, void *context);
void subscriber_close(subscriber *self);

#endif
