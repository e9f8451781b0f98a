/* Counts one event loop's requests by route, status and duration, for /metrics. */
#ifndef SERVER_TALLY_H
#define SERVER_TALLY_H

#include "api/engine/api.h"

typedef struct tally tally;

/* `count` of them, side by side. Free them with pz_free. NULL if memory ran out. */
tally *tallies_create(size_t count);
tally *tally_at(tally *tallies, size_t index);

/* Only one thread may add to a tally. `route` is a route_name's number. */
void tally_add(tally *counts, size_t route, unsigned status, int64_t microseconds);

/* Writes their sums as metrics, on any thread. */
void tallies_write(const tally *tallies, size_t count, const api *service, pz_text *out);

#endif
