/* Carries the calls of all threads to Redis over one connection, on a thread of its own. */
#ifndef SERVER_STORE_REDIS_PIPELINE_H
#define SERVER_STORE_REDIS_PIPELINE_H

#include "server/store/fullness.h"
#include "server/store/redis/commands.h"

typedef struct {
    command *items;
    size_t first, end, capacity;
} command_queue;

typedef struct {
    background thread;
    int wakeup_fd; /* wakes the thread for a call */
    fullness alarm;

    pthread_mutex_t lock; /* for the next two lines */
    command_queue waiting;
    bool is_connected, is_asleep;

    /* Only the pipeline's thread uses these. */
    redis_connection connection;
    script_digests digests;
    const notice_channel *channel;
    command_queue unanswered;
    pz_text output;
    size_t output_sent;
    size_t record_bytes; /* in the unanswered commands */
    int64_t quiet_since; /* milliseconds; the last sign of life, or the first call since */
    store_call heartbeat;
    bool has_logged_error; /* only the first error reply of a connection is logged */
} pipeline;

void pipeline_init(pipeline *self, const redis_url *url, const notice_channel *channel);

/* One attempt, before the start; if it fails, `connection` says why. */
bool pipeline_connect(pipeline *self);

/* False if no thread or descriptor could be had. */
bool pipeline_start(pipeline *self);

/* From any thread. While Redis is known to be away, the call fails before this returns. */
void pipeline_submit(pipeline *self, command pending);

/* No call may be under way. */
void pipeline_close(pipeline *self);

#endif
