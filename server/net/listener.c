/* Binds the socket, and finds out what it was bound to. */
#include "server/net/listener.h"

#include <errno.h>
#include <netdb.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool bind_to(listener *door, const struct addrinfo *place) {
    door->socket = socket(place->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    /* It lets a restart bind at once. SO_REUSEPORT would let a second server in, silently. */
    int yes = 1;
    return door->socket >= 0 &&
           setsockopt(door->socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
           bind(door->socket, place->ai_addr, place->ai_addrlen) == 0 &&
           listen(door->socket, SOMAXCONN) == 0;
}

static void spell_url(listener *door) {
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char host[INET6_ADDRSTRLEN] = "";
    char port[8] = "";
    getsockname(door->socket, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    bool is_ipv6 = bound.ss_family == AF_INET6;
    snprintf(door->url, sizeof door->url, "http://%s%s%s:%s", is_ipv6 ? "[" : "", host,
             is_ipv6 ? "]" : "", port);
}

pz_status listener_open(listener *door, const char *host, int port, pz_error *error) {
    door->socket = -1;
    char service[8];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    struct addrinfo *place = NULL;
    const char *numeric = strcmp(host, "localhost") == 0 ? "127.0.0.1" : host;
    if (getaddrinfo(numeric, service, &hints, &place) != 0) {
        return pz_fail(
            error, PZ_INVALID,
            "--host is \"%.60s\", but must be an address like 127.0.0.1, 0.0.0.0 or ::", host);
    }
    int cause = bind_to(door, place) ? 0 : errno;
    freeaddrinfo(place);
    if (cause) {
        bool is_port_at_fault = cause == EADDRINUSE || cause == EACCES;
        return pz_fail(error, PZ_SYSTEM_ERROR, "cannot listen on %s port %d: %s; try another --%s",
                       host, port, strerror(cause), is_port_at_fault ? "port" : "host");
    }
    spell_url(door);
    return PZ_OK;
}

void listener_close(listener *door) {
    if (door->socket >= 0) {
        close(door->socket);
        door->socket = -1;
    }
}
