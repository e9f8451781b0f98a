/* An event loop: one thread that serves many connections and never blocks. */
#ifndef SERVER_LOOP_H
#define SERVER_LOOP_H

#include <stdatomic.h>
#include <sys/socket.h>

#include "api/api.h"
#include "server/monitoring/log.h"
#include "server/monitoring/request_metrics.h"
#include "server/net/proxies.h"
#include "server/net/rate_limit.h"

/* What all loops share. It must outlive them. */
typedef struct {
    api *service;
    logger *log;
    request_metrics *metrics;
    int64_t request_timeout; /* milliseconds */
    const proxy_list *proxies;
    rate_limit *rate; /* NULL for none */
    int64_t requests_a_second;
    size_t max_connections;
    atomic_size_t connections; /* open, or on their way to a loop */
} loop_setup;

typedef struct loop loop;

/* Loops are numbered from 0. NULL if memory, a descriptor or a thread could not be had. */
loop *loop_start(loop_setup *setup, size_t index);

/* Hands over an accepted socket, from any thread. The loop closes it. */
void loop_adopt(loop *events, int socket, const struct sockaddr_storage *peer, socklen_t size);

/* Tells the loop to finish the requests under way, and end. Hand it no more sockets. */
void loop_drain(loop *events);

/* Waits for a draining loop to end, and frees it. */
void loop_join(loop *events);

#endif
