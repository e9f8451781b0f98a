/* Hears, on a thread of its own, which logs other servers have changed. */
#ifndef SERVER_STORE_REDIS_HINTS_H
#define SERVER_STORE_REDIS_HINTS_H

#include "api/store.h"
#include "server/store/redis/connection.h"
#include "server/threads/background.h"

/* What a change publishes. */
typedef struct {
    uint8_t sender[8]; /* random, so that a server knows its own */
    session_key key;
} hint;

typedef struct {
    char name[sizeof REDIS_PREFIX "changes:2147483647"];
    hint ours; /* but for the key */
} hint_channel;

typedef struct {
    hint_channel channel;
    redis_link link;
    background thread;
    pthread_mutex_t lock; /* held while the observer is called */
    store_observer *observer;
    void *context;
} subscriber;

void subscriber_init(subscriber *self, const redis_url *url);

/* One attempt, before the start; if it fails, `link` says why. */
bool subscriber_connect(subscriber *self);

/* False if no thread or descriptor could be had. */
bool subscriber_start(subscriber *self);

void subscriber_observe(subscriber *self, store_observer *observer, void *context);
void subscriber_close(subscriber *self);

#endif
