/* What only the direct transport can do, since it is the API's host. */
#ifndef TESTS_DIRECT_H
#define TESTS_DIRECT_H

#include "api/api.h"
#include "tests/support/client.h"

typedef struct {
    api_setup setup;
    api *service;
    memory_budget budget;
    test_memory memory; /* beneath the budget */
    size_t offloaded;   /* how many tasks went to the workers */
    size_t withdrawn;   /* and how many were taken back; only the latest can be */
    bool workers_are_full;
    size_t checkpoints; /* that work on the workers has come to */
    size_t cancel_at;   /* the checkpoint at which it is cancelled, or 0 */
} direct_host;

extern direct_host host;

/* Makes the API anew from `host.setup`, over the same store: as after a restart. */
void restart_api(void);

/* The same, with its allocations neither counted nor failed. */
void restart_without_failing(void);

/* Sets the system's time forward or back, while no time passes. */
void step_wall_clock(int64_t milliseconds);

/* For tests that reach behind the API. Each takes a session's path. */
session_key key_of(const char *session);
pz_span stored_record(const char *session, uint64_t version);
void store_record(const char *session, uint64_t version, pz_span record);

/* A request under way. Nothing runs on the workers or the loop until `run_tasks`. */
typedef struct {
    client peer;
    exchange *job;
    bool is_answered;
    bool is_over; /* a stream that has ended */
} pending;

void begin_request(pending *request, const char *method, const char *target, const char *headers,
                   pz_span body);
void run_tasks(void);

/* The first half of `begin_request`, for a test that feeds and starts the exchange itself. */
void open_request(pending *request, const char *method, const char *target, const char *headers);

/* The answer so far, without closing the exchange. */
const answer *answer_of(const pending *request);

/* What a stream has to say since it was last read. The reply must be a stream's. */
const char *read_events(pending *request);

/* Lets a long poll or a stream see how much time has passed. */
void tick(pending *request);

/* Runs the tasks, ends any wait for a change, and closes the exchange. */
const answer *end_request(pending *request);

/* Starts as `{0}`. */
typedef struct {
    size_t failing, calls;
} allocation_walk;

/* Posts the body again and again, each time failing the next allocation. Returns the next answer
 * that is no 503, or NULL once every allocation has failed. */
const answer *post_despite_failures(allocation_walk *walk, const char *target, pz_span body);

#endif
