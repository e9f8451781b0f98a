/* Binds the socket, and finds out what it was bound to. */
#include "server/net/listener.h"

#include <errno.h>
#include <netdb.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool bind_to(listener *self, const struct addrinfo *resolved) {
    self->socket = socket(resolved->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    /* SO_REUSEADDR lets a restart bind at once. SO_REUSEPORT would let a second server in,
     * silently. */
    int yes = 1;
    return self->socket >= 0 &&
           setsockopt(self->socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
           bind(self->socket, resolved->ai_addr, resolved->ai_addrlen) == 0 &&
           listen(self->socket, SOMAXCONN) == 0;
}

static void format_url(listener *self) {
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char host[INET6_ADDRSTRLEN] = "";
    char port[8] = "";
    getsockname(self->socket, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    bool is_ipv6 = bound.ss_family == AF_INET6;
    snprintf(self->url, sizeof self->url, "http://%s%s%s:%s", is_ipv6 ? "[" : "", host,
             is_ipv6 ? "]" : "", port);
}

pz_status listener_open(listener *self, const char *host, int port, pz_error *error) {
    self->socket = -1;
    char service[8];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    struct addrinfo *resolved = NULL;
    const char *numeric = strcmp(host, "localhost") == 0 ? "127.0.0.1" : host;
    if (getaddrinfo(numeric, service, &hints, &resolved) != 0) {
        return pz_fail(
            error, PZ_INVALID,
            "--host is \"%.60s\", but must be an address like 127.0.0.1, 0.0.0.0 or ::", host);
    }
    int cause = bind_to(self, resolved) ? 0 : errno;
    freeaddrinfo(resolved);
    if (cause) {
        bool is_port_at_fault = cause == EADDRINUSE || cause == EACCES;
        return pz_fail(error, PZ_SYSTEM_ERROR, "cannot listen on %s port %d: %s; try another --%s",
                       host, port, strerror(cause), is_port_at_fault ? "port" : "host");
    }
    format_url(self);
    return PZ_OK;
}

void listener_close(listener *self) {
    if (self->socket >= 0) {
        close(self->socket);
        self->socket = -1;
    }
}
