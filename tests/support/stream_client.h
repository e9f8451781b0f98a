/* A client of the direct transport that stays for whatever comes: a stream, a long poll or a plain
 * reply. */
#ifndef TESTS_STREAM_CLIENT_H
#define TESTS_STREAM_CLIENT_H

#include "tests/support/direct.h"

/* Starts zeroed, with `begin_request` on its `request`. */
typedef struct {
    pending request;
    pz_text received; /* of a stream */
} stream_client;

/* Runs the tasks, and reads all that a stream has to say by now. */
void read_available(stream_client *reader);

/* Reads what is left, stops waiting and closes the exchange. A stream's body is all that was
 * received. */
const answer *hang_up(stream_client *reader);

/* Like `ask`, but it hangs up on a request that would wait. */
const answer *ask_briefly(const char *method, const char *target, const char *headers,
                          pz_span body);

#endif
