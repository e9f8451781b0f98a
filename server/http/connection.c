/* The life of a connection: its place in the loop, its deadline, and its suspension. */
#include "server/http/connection.h"

#include <linux/tcp.h>
#include <poll.h>

#include "server/threads/clock.h"

enum {
    /* A large body gets more time, as long as it moves at about half a megabit. */
    MICROSECONDS_PER_BYTE = 16,
    /* Once the server is stopping. Docker kills it after 10 seconds. */
    DRAIN_MICROSECONDS = 5000000,
    /* Each connection is checked for a hang-up, and for progress, once a second. */
    TICKS_PER_CHECK = 10,
};

static connection *open_connection(connection_set *set, struct MHD_Connection *handle) {
    connection *self = pz_allocate(NULL, 1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->peer.home = &set->inbox.interface;
    self->set = set;
    self->handle = handle;
    self->socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    self->remote = address_of_socket(
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    self->is_over_limit = set->is_pending_over_limit;
    set->has_pending_socket = false;
    self->next = set->first;
    if (set->first) {
        set->first->previous = self;
    }
    set->first = self;
    connection_enter(self, PHASE_IDLE);
    return self;
}

void connection_free_response(connection *self) {
    if (self->response) {
        MHD_destroy_response(self->response);
        self->response = NULL;
    }
}

static void close_connection(connection *self) {
    *(self->previous ? &self->previous->next : &self->set->first) = self->next;
    if (self->next) {
        self->next->previous = self->previous;
    }
    self->set->setup->connections--;
    connection_free_response(self);
    client_free_cache(&self->peer);
    pz_text_free(&self->target);
    pz_free(NULL, self);
}

void on_connection(void *context, struct MHD_Connection *handle, void **slot,
                   enum MHD_ConnectionNotificationCode event) {
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *slot = open_connection(context, handle);
    } else if (*slot) {
        close_connection(*slot);
    }
}

int64_t connection_enter(connection *self, phase stage) {
    int64_t now = steady_microseconds();
    self->stage = stage;
    self->deadline = now + self->set->setup->request_timeout * 1000;
    return now;
}

void connection_allow_for(connection *self, size_t bytes) {
    self->deadline += (int64_t)bytes * MICROSECONDS_PER_BYTE;
}

void connection_suspend(connection *self) {
    self->is_suspended = true;
    self->set->may_have_work |= self->stage == PHASE_WORKING;
    MHD_suspend_connection(self->handle);
}

void connection_resume(connection *self) {
    /* Resuming one that is not suspended is undefined. */
    if (self->is_suspended) {
        self->is_suspended = false;
        self->set->has_resumed = true;
        MHD_resume_connection(self->handle);
    }
}

static bool is_its_turn(const connection *self) {
    return (self->set->ticks + (unsigned)self->socket) % TICKS_PER_CHECK == 0;
}

/* A reader's time starts again whenever it has taken more of its reply. */
static void check_progress(connection *self, int64_t now) {
    struct tcp_info info = {0};
    if (getsockopt(self->socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info}) == 0 &&
        info.tcpi_bytes_acked != self->acknowledged) {
        self->acknowledged = info.tcpi_bytes_acked;
        self->deadline = now + self->set->setup->request_timeout * 1000;
    }
}

/* libmicrohttpd's own timeout counts only idle time, so a slow sender would never reach it. */
static void check_deadline(connection *self, int64_t now) {
    if (self->set->is_draining) {
        int64_t latest = self->stage == PHASE_IDLE ? now : now + DRAIN_MICROSECONDS;
        self->deadline = self->deadline < latest ? self->deadline : latest;
    } else if (self->stage == PHASE_SENDING && (is_its_turn(self) || now >= self->deadline)) {
        check_progress(self, now);
    }
    bool is_waiting_on_us = self->stage == PHASE_RECEIVED || self->stage == PHASE_ANSWERED;
    if (is_waiting_on_us || now < self->deadline) {
        return;
    }
    /* Only the library may close the socket. Shutting it down makes it do so, and the timeout
     * covers a socket whose hang-up event it has already missed. */
    shutdown(self->socket, SHUT_RDWR);
    MHD_set_connection_option(self->handle, MHD_CONNECTION_OPTION_TIMEOUT, 1U);
    self->deadline = INT64_MAX;
}

/* POLLRDHUP if the client has shut its sending side, and POLLHUP too if it has reset. */
static int hang_up_events(const connection *self) {
    struct pollfd watched = {self->socket, POLLRDHUP};
    return poll(&watched, 1, 0) > 0 ? watched.revents : 0;
}

/* Whether the client has shut its sending side, which the library often fails to notice. */
static bool has_hung_up(const connection *self) {
    return is_its_turn(self) && hang_up_events(self);
}

void connections_drain(connection_set *set) {
    set->is_draining = true;
    set->grace_ends_at = steady_microseconds() + DRAIN_MICROSECONDS;
}

static void watch_work(connection *self, int64_t now) {
    int events = hang_up_events(self);
    if (events & POLLHUP) {
        exchange_cancel(self->job, CANCELLED_BY_RESET);
    } else if (self->set->is_draining && now >= self->set->grace_ends_at) {
        exchange_cancel(self->job, CANCELLED_BY_STOP);
    } else if (events) {
        exchange_note_hang_up(self->job);
    }
}

void connections_watch_work(connection_set *set, int64_t now) {
    set->may_have_work = false;
    for (connection *each = set->first; each; each = each->next) {
        if (each->is_suspended && !exchange_tick(each->job)) {
            set->may_have_work = true;
            watch_work(each, now);
        }
    }
}

void connections_tick(connection_set *set, int64_t now) {
    set->ticks++;
    for (connection *each = set->first; each; each = each->next) {
        if (each->job && set->is_draining) {
            exchange_stop_waiting(each->job);
        }
        if (each->is_suspended) {
            /* The library does not watch this socket, and would learn only on its second write. */
            bool is_asleep = exchange_tick(each->job);
            set->may_have_work |= !is_asleep;
            if (is_asleep && has_hung_up(each)) {
                exchange_stop_waiting(each->job);
            }
            continue;
        }
        check_deadline(each, now);
        /* The library misses a hang-up that arrives with the last bytes. Shutting our reading side
         * raises a new epoll event, and loses no unread data. */
        if (has_hung_up(each)) {
            shutdown(each->socket, SHUT_RD);
        }
    }
}
