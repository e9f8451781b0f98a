/* The main thread's loop. */
#include "server/http/acceptor.h"

#include <errno.h>
#include <poll.h>

/* Without a descriptor the socket stays readable, so trying again at once would spin. */
enum { BACKOFF_MILLISECONDS = 20 };

/* This many connections over --max-connections get a 503. Any more wait in the kernel's queue. */
enum { MAX_OVER_LIMIT = 256 };

/* False if the system lacks the descriptor or the memory for it. */
static bool accept_one(int listening, loop *events) {
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    int socket = accept4(listening, (struct sockaddr *)&peer, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (socket < 0) {
        return errno != EMFILE && errno != ENFILE && errno != ENOBUFS && errno != ENOMEM;
    }
    loop_add_socket(events, socket, &peer, size);
    return true;
}

void accept_until(int stop, int listening, const http_setup *shared, loop *const *loops,
                  size_t count) {
    struct pollfd watched[] = {{stop, POLLIN}, {listening, POLLIN}};
    for (size_t turn = 0; !watched[0].revents; turn++) {
        if (poll(watched, PZ_COUNT(watched), -1) <= 0 || !watched[1].revents) {
            continue;
        }
        if (shared->connections >= shared->max_connections + MAX_OVER_LIMIT ||
            !accept_one(listening, loops[turn % count])) {
            poll(watched, 1, BACKOFF_MILLISECONDS);
        }
    }
}
