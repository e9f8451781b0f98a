/* An event loop: one thread that serves many connections and never blocks. */
#ifndef SERVER_LOOP_H
#define SERVER_LOOP_H

#include <sys/socket.h>

#include "server/http/setup.h"

typedef struct loop loop;

/* Loops are numbered from 0. NULL if memory, a descriptor or a thread could not be had. */
loop *loop_start(http_setup *setup, size_t index);

/* Hands over an accepted socket, from any thread. The loop closes it. */
void loop_add_socket(loop *events, int socket, const struct sockaddr_storage *peer, socklen_t size);

/* Tells the loop to finish the requests under way, and end. Hand it no more sockets. */
void loop_drain(loop *events);

/* Waits for a draining loop to end, and frees it. */
void loop_join(loop *events);

#endif
