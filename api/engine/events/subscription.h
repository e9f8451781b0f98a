/* How an exchange waits for its session to change, holding neither the session nor a thread. */
#ifndef API_LISTEN_H
#define API_LISTEN_H

#include "api/engine/exchange.h"

struct listening {
    listener member;

    /* A stream's place in the event that it is sending. */
    char head[96];
    frame *shown;
    pz_span unsent[3];
    int64_t heartbeat_at;
    bool is_over;
    bool is_checking; /* it loads the session only to settle a doubt */
};

/* Joins the audience of the held session. False after a refusal. */
bool start_listening(exchange *job, interest wants);

/* Does nothing if it is not listening. */
void stop_listening(exchange *job);

/* At home: takes the step, never at once, on news, at `time`, or when told to stop waiting. */
void sleep_until(exchange *job, int64_t time, step *next);

/* Writes the held session as a frame. NULL if memory ran out. */
frame *frame_of_session(exchange *job, interest sort);
size_t frame_work(const session *held, interest sort);

/* Tells the audience of the held session that it has changed. */
void announce_change(exchange *job);

#endif
