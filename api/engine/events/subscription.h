/* How an exchange hears of its session's changes, holding neither the session nor a thread. */
#ifndef API_SUBSCRIPTION_H
#define API_SUBSCRIPTION_H

#include "api/engine/exchange.h"

typedef struct subscription {
    subscriber subscriber;

    /* The rest is for a stream. These three are the event that it is sending. */
    char head[96];
    frame *shown;
    pz_span unsent[3];
    int64_t heartbeat_at;
    bool is_over;
    bool is_refreshing; /* it loads the session only because that was marked stale */
} subscription;

/* Subscribes to the held session. False after a refusal. */
bool subscribe(exchange *job, interest wants);

/* Does nothing if it has no subscription. */
void unsubscribe(exchange *job);

/* Writes the held session as a frame. NULL if memory ran out. */
frame *frame_of_session(exchange *job, interest wants);
size_t frame_work(const session *held, interest wants);

/* Tells the subscribers of the held session that it has changed. */
void publish_change(exchange *job);

#endif
