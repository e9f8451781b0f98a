/* Counts requests by route, status and duration, for /metrics. */
#ifndef SERVER_REQUEST_METRICS_H
#define SERVER_REQUEST_METRICS_H

#include "api/api.h"

typedef struct request_metrics request_metrics;

/* `service` must outlive it. Free it with pz_free. NULL if memory ran out. */
request_metrics *request_metrics_create(const api *service, size_t loop_count);

/* Only one thread may use each `loop_index`. `route` is a route_name's number. */
void request_metrics_add(request_metrics *metrics, size_t loop_index, size_t route, unsigned status,
                         int64_t microseconds);

/* Writes the sums over all loops, on any thread. */
void request_metrics_write(const request_metrics *metrics, pz_text *out);

#endif
