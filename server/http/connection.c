/* The life of a connection: its place in the loop, its deadline, and its suspension. */
#include "server/http/connection.h"

#include <poll.h>

#include "server/threads/clock.h"

enum {
    /* A large body or reply gets more time, as long as it moves at about half a megabit. */
    MICROSECONDS_PER_BYTE = 16,
    /* Once the server is stopping. Docker kills it after 10 seconds. */
    DRAIN_MICROSECONDS = 5000000,
    /* A client is looked for on one tick in so many: once a second. */
    TICKS_PER_ROLL_CALL = 10,
};

static connection *open_connection(connection_set *set, struct MHD_Connection *handle) {
    connection *link = pz_allocate(NULL, 1, sizeof *link);
    if (!link) {
        return NULL;
    }
    link->peer.home = &set->inbox.interface;
    link->set = set;
    link->handle = handle;
    link->socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    link->remote = address_of_socket(
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    link->is_surplus = set->awaits_surplus;
    set->awaits_connection = false;
    link->next = set->first;
    if (set->first) {
        set->first->previous = link;
    }
    set->first = link;
    connection_enter(link, PHASE_IDLE);
    return link;
}

static void close_connection(connection *link) {
    *(link->previous ? &link->previous->next : &link->set->first) = link->next;
    if (link->next) {
        link->next->previous = link->previous;
    }
    link->set->setup->connections--;
    client_drop_spare(&link->peer);
    pz_text_free(&link->target);
    pz_free(NULL, link);
}

void on_connection(void *context, struct MHD_Connection *handle, void **link,
                   enum MHD_ConnectionNotificationCode event) {
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *link = open_connection(context, handle);
    } else if (*link) {
        close_connection(*link);
    }
}

int64_t connection_enter(connection *link, phase stage) {
    int64_t now = steady_microseconds();
    link->stage = stage;
    link->deadline = now + link->set->setup->request_timeout * 1000;
    return now;
}

void connection_allow_for(connection *link, size_t bytes) {
    link->deadline += (int64_t)bytes * MICROSECONDS_PER_BYTE;
}

void connection_suspend(connection *link) {
    link->is_suspended = true;
    MHD_suspend_connection(link->handle);
}

void connection_resume(connection *link) {
    /* Resuming one that is not suspended is undefined. */
    if (link->is_suspended) {
        link->is_suspended = false;
        link->set->has_resumed = true;
        MHD_resume_connection(link->handle);
    }
}

/* libmicrohttpd's own timeout counts only silence, which a slow sender never gives it. */
static void check_deadline(connection *link, int64_t now) {
    if (link->set->is_draining) {
        int64_t latest = link->stage == PHASE_IDLE ? now : now + DRAIN_MICROSECONDS;
        link->deadline = link->deadline < latest ? link->deadline : latest;
    }
    bool is_our_turn = link->stage == PHASE_RECEIVED || link->stage == PHASE_ANSWERED;
    if (is_our_turn || now < link->deadline) {
        return;
    }
    /* Only the library may close the socket. Shutting it down makes it do so, and the timeout
     * covers a socket whose end it has seen already and overlooked. */
    shutdown(link->socket, SHUT_RDWR);
    MHD_set_connection_option(link->handle, MHD_CONNECTION_OPTION_TIMEOUT, 1U);
    link->deadline = INT64_MAX;
}

/* Whether the client has shut its sending side, which the library often fails to notice. */
static bool has_departed(const connection *link) {
    return (link->set->ticks + (unsigned)link->socket) % TICKS_PER_ROLL_CALL == 0 &&
           poll(&(struct pollfd){link->socket, POLLRDHUP}, 1, 0) > 0;
}

void connections_tick(connection_set *set, int64_t now) {
    set->ticks++;
    for (connection *link = set->first; link; link = link->next) {
        if (link->job && set->is_draining) {
            exchange_stop_waiting(link->job);
        }
        if (link->is_suspended) {
            /* The library does not watch this socket, and would learn only on its second write. */
            if (exchange_tick(link->job) && has_departed(link)) {
                exchange_stop_waiting(link->job);
            }
            continue;
        }
        check_deadline(link, now);
        /* It misses an end that came with the last bytes. This raises a new event, and loses none
         * of what is still unread. */
        if (has_departed(link)) {
            shutdown(link->socket, SHUT_RD);
        }
    }
}
