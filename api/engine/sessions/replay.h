/* Builds a state from its log, which it reads a page at a time. */
#ifndef API_REPLAY_H
#define API_REPLAY_H

#include "api/engine/exchange.h"
#include "api/engine/log/chain.h"

#define WHOLE_LOG UINT64_MAX

/* A page stays a small block, which the memory budget grants even when it is nearly spent. */
enum { LOG_PAGE_SIZE = 48 * 1024 };

typedef enum {
    REPLAY_TO_LOAD, /* for the held session */
    REPLAY_TO_UNDO, /* likewise, but it stops before the latest move */
    REPLAY_TO_SHOW, /* for one reply, so it needs no undo stack, keys or session */
} replay_purpose;

typedef struct replay {
    /* The result. The caller may take over `built` and `keys`. */
    session_cache built;
    recent_keys *keys;
    size_t log_size;

    /* The rest is replay.c's. */
    replay_purpose purpose;
    uint64_t last, last_tag; /* the entry that it stops at */
    uint64_t next, previous_tag;
    entry_chain chain;
    uint64_t latest_clear;
    size_t left_in_force;
    bool has_whole_log; /* `job->records` has held all of it, uncut, since the first read */
    bool is_unscanned;  /* past its first page */
    bool has_evicted;
    pz_text inverse;
} replay;

/* Goes on, at a worker, with `job->replay` built up to version `last` or the log's end. */
next after_replay(exchange *job, replay_purpose purpose, uint64_t last, step *following);

/* Frees `job->replay`, if there is one. */
void end_replay(exchange *job);

#endif
