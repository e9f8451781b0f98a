/* The settings and services that all event loops share. */
#ifndef SERVER_HTTP_SETUP_H
#define SERVER_HTTP_SETUP_H

#include <stdatomic.h>

#include "api/api.h"
#include "server/monitoring/log.h"
#include "server/monitoring/request_metrics.h"
#include "server/net/minute_limit.h"
#include "server/net/proxies.h"
#include "server/net/rate_limit.h"

/* It must outlive the loops. */
typedef struct {
    api *service;
    logger *log;
    request_metrics *metrics;
    int64_t request_timeout; /* milliseconds */
    const proxy_list *proxies;
    rate_limit *rate; /* NULL for none */
    int64_t requests_a_second;
    minute_limit *unknown_codes;
    minute_limit *app_key_uses; /* NULL for none */
    size_t max_connections;
    atomic_size_t connections; /* open, or on their way to a loop */
} http_setup;

#endif
