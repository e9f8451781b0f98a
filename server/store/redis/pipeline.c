/* All calls that wait go out in one write, and Redis answers in order. When the connection fails,
 * so does every call on it: Redis may have run any of them, so none is sent again. */
#include "server/store/redis/pipeline.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "server/monitoring/log.h"
#include "server/store/redis/replies.h"
#include "server/threads/clock.h"

enum {
    BYTES_A_MILLISECOND = 10000, /* a large record gets the time of a slow network or disk */
    KEPT_OUTPUT = 1024 * 1024,   /* a buffer that grew beyond this is given back */
};

static bool is_empty(const command_queue *queue) {
    return queue->first == queue->end;
}

static bool enqueue(command_queue *queue, command pending) {
    /* Moving the items down only when over half are taken keeps the amortised cost constant. */
    if (queue->first > queue->end / 2) {
        queue->end -= queue->first;
        memmove(queue->items, queue->items + queue->first, queue->end * sizeof pending);
        queue->first = 0;
    }
    command *items = pz_grow(NULL, queue->items, &queue->capacity, queue->end + 1, sizeof pending);
    if (items) {
        queue->items = items;
        items[queue->end++] = pending;
    }
    return items != NULL;
}

static command dequeue(command_queue *queue) {
    return queue->items[queue->first++];
}

static void fail_all(command_queue *queue) {
    while (!is_empty(queue)) {
        store_call *call = dequeue(queue).call;
        call->done(call, STORE_FAILED);
    }
}

void pipeline_submit(pipeline *self, command pending) {
    pthread_mutex_lock(&self->lock);
    store_result result = STORE_FAILED;
    if (self->is_connected) {
        result = enqueue(&self->waiting, pending) ? STORE_OK : STORE_NO_MEMORY;
    }
    bool must_wake = self->is_asleep;
    self->is_asleep = false;
    pthread_mutex_unlock(&self->lock);
    if (must_wake) {
        eventfd_write(self->wakeup_fd, 1);
    }
    if (result != STORE_OK) {
        pending.call->done(pending.call, result);
    }
}

static void report(const pipeline *self, const char *event, const char *reason) {
    char line[sizeof self->connection.url->place + 2 * sizeof(pz_error)];
    snprintf(line, sizeof line, "Redis at %s %s%s", self->connection.url->place, event, reason);
    log_notice(line);
}

/* Adds the command to the output or, if memory is short, fails it alone. */
static void issue(pipeline *self, command pending) {
    size_t size_before = self->output.size;
    if (is_empty(&self->unanswered)) {
        self->quiet_since = steady_milliseconds();
    }
    command_write(&self->digests, self->channel, &pending, &self->output);
    if (!self->output.failed && enqueue(&self->unanswered, pending)) {
        self->record_bytes += command_record_size(&pending);
        return;
    }
    self->output.size = size_before;
    self->output.failed = false;
    pending.call->done(pending.call, STORE_NO_MEMORY);
}

static bool take_reply(void *context, const redisReply *reply) {
    pipeline *self = context;
    if (is_empty(&self->unanswered)) {
        return redis_fail(&self->connection, "it answered what was not asked");
    }
    /* After a failover, a new connection may lead to the new primary. */
    if (reply_is_unavailable(reply)) {
        return redis_fail(&self->connection, reply->str);
    }
    command pending = dequeue(&self->unanswered);
    self->record_bytes -= command_record_size(&pending);
    store_result result = STORE_FAILED;
    if (!command_handle_reply(&pending, reply, &result)) {
        issue(self, pending);
        return true;
    }
    if (result == STORE_FAILED && reply->type == REDIS_REPLY_ERROR && !self->has_logged_error) {
        self->has_logged_error = true;
        report(self, "refuses a command: ", reply->str);
    }
    if (command_has_record(&pending)) {
        fullness_note(&self->alarm, result, "Redis is at its maxmemory");
    }
    pending.call->done(pending.call, result);
    return true;
}

/* Issues the calls that wait, unless the output is half sent: it could then grow for ever. */
static void issue_waiting(pipeline *self) {
    pthread_mutex_lock(&self->lock);
    while (!is_empty(&self->waiting) && self->output_sent == 0) {
        command pending = dequeue(&self->waiting);
        pthread_mutex_unlock(&self->lock);
        issue(self, pending);
        pthread_mutex_lock(&self->lock);
    }
    /* A reply will wake the thread soon enough, and meanwhile calls gather for one write. */
    self->is_asleep = is_empty(&self->unanswered);
    pthread_mutex_unlock(&self->lock);
}

static void empty_output(pipeline *self) {
    if (self->output.capacity > KEPT_OUTPUT) {
        pz_text_free(&self->output);
    }
    pz_text_clear(&self->output);
    self->output_sent = 0;
}

static bool send_output(pipeline *self) {
    pz_span rest = pz_span_after(pz_text_span(&self->output), self->output_sent);
    if (rest.size && !redis_send(&self->connection, &rest)) {
        return false;
    }
    self->output_sent = self->output.size - rest.size;
    if (rest.size == 0) {
        empty_output(self);
    }
    return true;
}

static int milliseconds_left(const pipeline *self) {
    int64_t allowed = HEARTBEAT_MILLISECONDS;
    if (!is_empty(&self->unanswered)) {
        allowed = TIMEOUT_MILLISECONDS + (int64_t)(self->record_bytes / BYTES_A_MILLISECOND);
    }
    int64_t left = self->quiet_since + allowed - steady_milliseconds();
    return left > 0 ? (int)left : 0;
}

/* Waits for a reply, a call or room to write. False if the connection has failed, or on a stop. */
static bool await_event(pipeline *self) {
    enum { SOCKET, WAKEUP, STOP };
    struct pollfd watched[] = {
        [SOCKET] = {self->connection.context->fd, self->output.size ? POLLIN | POLLOUT : POLLIN},
        [WAKEUP] = {self->wakeup_fd, POLLIN},
        [STOP] = {self->thread.stop, POLLIN},
    };
    int left = milliseconds_left(self);
    poll(watched, PZ_COUNT(watched), left);
    if (watched[STOP].revents) {
        return false;
    }
    if (watched[WAKEUP].revents) {
        eventfd_read(self->wakeup_fd, &(eventfd_t){0});
    }
    if (watched[SOCKET].revents & ~POLLOUT) {
        self->quiet_since = steady_milliseconds();
        return redis_receive(&self->connection, take_reply, self);
    }
    if (left == 0 && !is_empty(&self->unanswered)) {
        return redis_fail(&self->connection, TIMEOUT_MESSAGE);
    }
    if (left == 0) {
        issue(self, (command){&self->heartbeat, DO_PING});
    }
    return true;
}

static void set_connected(pipeline *self, bool is_connected) {
    pthread_mutex_lock(&self->lock);
    self->is_connected = is_connected;
    self->is_asleep = false;
    pthread_mutex_unlock(&self->lock);
}

bool pipeline_connect(pipeline *self) {
    if (!redis_open(&self->connection) || !commands_prepare(&self->digests, &self->connection)) {
        redis_close(&self->connection);
        return false;
    }
    self->quiet_since = steady_milliseconds();
    self->has_logged_error = false;
    set_connected(self, true);
    return true;
}

static void disconnect(pipeline *self) {
    set_connected(self, false); /* from here on, no other thread touches `waiting` */
    redis_close(&self->connection);
    empty_output(self);
    self->record_bytes = 0;
    fail_all(&self->unanswered);
    fail_all(&self->waiting);
}

/* False on a stop. A refusal is logged, since only an operator can cure it. */
static bool reconnect(pipeline *self) {
    if (!background_sleep(&self->thread, 0)) {
        return false;
    }
    report(self, "is away: ", self->connection.fault.message);
    bool has_logged_refusal = false;
    while (!pipeline_connect(self)) {
        if (self->connection.is_refused && !has_logged_refusal) {
            has_logged_refusal = true;
            report(self, "refuses this server: ", self->connection.fault.message);
        }
        if (!background_sleep(&self->thread, RETRY_MILLISECONDS)) {
            return false;
        }
    }
    report(self, "is back", "");
    return true;
}

static void *run_pipeline(void *context) {
    pipeline *self = context;
    while (self->connection.context || reconnect(self)) {
        issue_waiting(self);
        if (!send_output(self) || !await_event(self)) {
            disconnect(self);
        }
    }
    return NULL;
}

static void ignore_result(store_call *call, store_result result) {
    (void)call;
    (void)result;
}

void pipeline_init(pipeline *self, const redis_url *url, const notice_channel *channel) {
    *self = (pipeline){.wakeup_fd = -1,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .connection = {url},
                       .channel = channel,
                       .heartbeat = {.done = ignore_result}};
}

bool pipeline_start(pipeline *self) {
    self->wakeup_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return self->wakeup_fd >= 0 && background_start(&self->thread, run_pipeline, self);
}

void pipeline_close(pipeline *self) {
    background_stop(&self->thread);
    if (self->wakeup_fd >= 0) {
        close(self->wakeup_fd);
    }
    redis_close(&self->connection);
    script_digests_free(&self->digests);
    pz_text_free(&self->output);
    pz_free(NULL, self->waiting.items);
    pz_free(NULL, self->unanswered.items);
}
