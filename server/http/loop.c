/* Runs one libmicrohttpd daemon from a poll loop of our own. The library's own threads stall when
 * a multiple of 128 connections is ready at once, and share connections unevenly. */
#include "server/http/loop.h"

#include <limits.h>
#include <poll.h>
#include <unistd.h>

#include "server/http/connection.h"
#include "server/http/request.h"
#include "server/threads/clock.h"

enum {
    TICK_MILLISECONDS = 100, /* how late a deadline may be noticed */
    WATCH_MILLISECONDS = 20, /* how late a reset may be, while there is work to cancel */
};

struct loop {
    connection_set connections;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    task drain;
};

typedef struct {
    task add_task;
    loop *events;
    int socket;
    struct sockaddr_storage peer;
    socklen_t size;
    bool is_over_limit;
} accepted_socket;

static int milliseconds_to_sleep(loop *events) {
    connection_set *set = &events->connections;
    if (set->has_resumed) {
        return 0;
    }
    unsigned most = set->may_have_work ? WATCH_MILLISECONDS : TICK_MILLISECONDS;
    MHD_UNSIGNED_LONG_LONG wanted = 0;
    if (MHD_get_timeout(events->daemon, &wanted) == MHD_YES && wanted < most) {
        return (int)wanted;
    }
    return set->first ? (int)most : -1;
}

static void *run_loop(void *context) {
    loop *events = context;
    connection_set *set = &events->connections;
    struct pollfd watched[] = {
        {set->inbox.wakeup_fd, POLLIN},
        {MHD_get_daemon_info(events->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN},
    };
    int64_t next_tick = 0;
    int64_t next_watch = 0;
    /* It ends with no connection left, as the daemon cannot stop with one suspended. */
    while (!set->is_draining || set->first) {
        if (poll(watched, PZ_COUNT(watched), milliseconds_to_sleep(events)) > 0 &&
            watched[0].revents) {
            mailbox_run(&set->inbox);
        }
        set->has_resumed = false;
        MHD_run(events->daemon);
        int64_t now = steady_microseconds();
        if (now >= next_tick) {
            connections_tick(set, now);
            next_tick = now + (int64_t)TICK_MILLISECONDS * 1000;
        }
        if (set->may_have_work && now >= next_watch) {
            connections_watch_work(set, now);
            next_watch = now + (int64_t)WATCH_MILLISECONDS * 1000;
        }
    }
    return NULL;
}

static struct MHD_Daemon *start_daemon(connection_set *set) {
    unsigned flags = MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME;
    // clang-format off
    return MHD_start_daemon(flags, 0, NULL, NULL, on_request, set,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, /* its default is 1,020 */
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, set,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, set,
        MHD_OPTION_NOTIFY_COMPLETED, on_request_end, set,
        MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_END);
    // clang-format on
}

static void free_loop(loop *events) {
    if (events->daemon) {
        MHD_stop_daemon(events->daemon);
    }
    mailbox_close(&events->connections.inbox);
    pz_free(NULL, events);
}

loop *loop_start(http_setup *setup, size_t index) {
    loop *events = pz_allocate(NULL, 1, sizeof *events);
    if (!events) {
        return NULL;
    }
    events->connections.setup = setup;
    events->connections.loop_index = index;
    if (mailbox_open(&events->connections.inbox)) {
        events->daemon = start_daemon(&events->connections);
    }
    if (!events->daemon || pthread_create(&events->thread, NULL, run_loop, events) != 0) {
        free_loop(events);
        return NULL;
    }
    return events;
}

static void post(loop *events, task *item) {
    executor *inbox = &events->connections.inbox.interface;
    inbox->post(inbox, item);
}

/* On the loop's thread, as the daemon has no locks for this. It closes the socket on failure. */
static void add_socket(task *item) {
    accepted_socket *accepted = (accepted_socket *)item;
    connection_set *set = &accepted->events->connections;
    struct MHD_Daemon *daemon = accepted->events->daemon;
    set->has_pending_socket = true;
    set->is_pending_over_limit = accepted->is_over_limit;
    MHD_add_connection(daemon, accepted->socket, (struct sockaddr *)&accepted->peer,
                       accepted->size);
    /* Version 0.9 reports the connection at once, and 1.0 only in its next run. */
    if (set->has_pending_socket) {
        MHD_run(daemon);
    }
    if (set->has_pending_socket) {
        set->setup->connections--;
    }
    pz_free(NULL, accepted);
}

void loop_add_socket(loop *events, int socket, const struct sockaddr_storage *peer,
                     socklen_t size) {
    accepted_socket *accepted = pz_allocate(NULL, 1, sizeof *accepted);
    if (!accepted) {
        close(socket);
        return;
    }
    http_setup *setup = events->connections.setup;
    bool is_over_limit = ++setup->connections > setup->max_connections;
    *accepted = (accepted_socket){{.run = add_socket}, events, socket, *peer, size, is_over_limit};
    post(events, &accepted->add_task);
}

static void drain(task *item) {
    connections_drain(&CONTAINER_OF(item, loop, drain)->connections);
}

void loop_drain(loop *events) {
    events->drain.run = drain;
    post(events, &events->drain);
}

void loop_join(loop *events) {
    pthread_join(events->thread, NULL);
    free_loop(events);
}
