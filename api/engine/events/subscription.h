/* How an exchange hears of its session's changes, holding neither the session nor a thread. */
#ifndef API_SUBSCRIPTION_H
#define API_SUBSCRIPTION_H

#include "api/engine/exchange.h"

typedef struct subscription {
    subscriber subscriber;

    /* The rest is for a stream. These three are the event that it is sending. */
    pz_text head;
    frame *shown;
    pz_span unsent[3];
    int64_t heartbeat_at;
    int64_t deadline; /* of the session, as of the latest event */
    bool is_over;
    bool is_refreshing; /* it loads the session only because that was marked stale, or for its
                           deadline */
} subscription;

interest interest_of_stream(const exchange *job);

/* When to end a sleep, by the steady clock: at `latest`, or else at the session's deadline. */
int64_t wake_time(const exchange *job, int64_t latest, int64_t deadline_at);

/* Subscribes to the held session. False after a refusal. */
bool subscribe(exchange *job, interest wants);

/* Whether the held session is not the one subscribed to, as once a daily has a new round. */
bool follows_another_session(const exchange *job);

/* Moves the subscription to the held session. False after a refusal. */
bool resubscribe(exchange *job);

/* Does nothing if it has no subscription. */
void unsubscribe(exchange *job);

/* Writes the held session as a frame. NULL if memory ran out. */
frame *frame_of_session(exchange *job, interest wants);
size_t frame_work(const session *held, interest wants);

/* Tells the subscribers of the held session that it has changed. */
void publish_change(exchange *job);

#endif
