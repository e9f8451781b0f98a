/* The listening socket. */
#ifndef SERVER_LISTENER_H
#define SERVER_LISTENER_H

#include <netinet/in.h>

#include "core/base/status.h"

typedef struct {
    int socket; /* does not block; -1 if it is not open */
    char url[INET6_ADDRSTRLEN + 32];
} listener;

/* Fails with PZ_INVALID for a host that is no address, and PZ_SYSTEM_ERROR if the system refuses.
 */
pz_status listener_open(listener *self, const char *host, int port, pz_error *error);
void listener_close(listener *self);

#endif
