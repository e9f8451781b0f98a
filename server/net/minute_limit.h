/* Limits what each client address may do in any one minute, in a table that never grows. It is
 * exact but takes a lock, so it is for rarer things than rate_limit.h is. */
#ifndef SERVER_MINUTE_LIMIT_H
#define SERVER_MINUTE_LIMIT_H

#include <stdbool.h>
#include <stdint.h>

#include "server/net/address.h"

typedef struct minute_limit minute_limit;

/* `per_minute` is at least 1. NULL if memory ran out. */
minute_limit *minute_limit_create(uint16_t per_minute);

/* `limit` may be NULL. */
void minute_limit_destroy(minute_limit *limit);

/* The seconds that the client must wait from `now`, in steady microseconds. If that is 0 and
 * `counts` is true, this use is counted. Any thread may call this. */
unsigned minute_limit_wait(minute_limit *limit, const address *client, int64_t now, bool counts);

#endif
