/* Limits the requests a second of each client address, in a table that never grows. */
#ifndef SERVER_RATE_LIMIT_H
#define SERVER_RATE_LIMIT_H

#include <stdbool.h>
#include <stdint.h>

#include "server/net/address.h"

typedef struct rate_limit rate_limit;

/* `per_second` is from 1 to a thousand million. NULL if memory ran out. */
rate_limit *rate_limit_create(int64_t per_second);

/* `limit` may be NULL. */
void rate_limit_destroy(rate_limit *limit);

/* Counts a request at `now`, in steady microseconds, unless it is one too many. A client may use a
 * second's worth at once. Any thread may call this. */
bool rate_limit_admits(rate_limit *limit, const address *client, int64_t now);

#endif
