/* All calls that wait go out in one write, and Redis answers in order. When the connection fails,
 * so does every call on it: Redis may have run any of them, so none is sent again. */
#include "server/store/redis/pipeline.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "server/monitoring/log.h"
#include "server/threads/clock.h"

enum {
    BYTES_A_MILLISECOND = 10000, /* a large record gets the time of a slow network or disk */
    KEPT_OUTPUT = 1024 * 1024,   /* a buffer that grew beyond this is given back */
};

static bool is_empty(const command_queue *queue) {
    return queue->first == queue->end;
}

static bool enqueue(command_queue *queue, command order) {
    /* Sliding down only when most of it is spent keeps the cost constant for each command. */
    if (queue->first > queue->end / 2) {
        queue->end -= queue->first;
        memmove(queue->items, queue->items + queue->first, queue->end * sizeof order);
        queue->first = 0;
    }
    command *items = pz_grow(NULL, queue->items, &queue->capacity, queue->end + 1, sizeof order);
    if (items) {
        queue->items = items;
        items[queue->end++] = order;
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

void pipeline_submit(pipeline *self, command order) {
    pthread_mutex_lock(&self->lock);
    store_result result = STORE_FAILED;
    if (self->is_connected) {
        result = enqueue(&self->waiting, order) ? STORE_OK : STORE_NO_MEMORY;
    }
    bool must_wake = self->is_asleep;
    self->is_asleep = false;
    pthread_mutex_unlock(&self->lock);
    if (must_wake) {
        eventfd_write(self->bell, 1);
    }
    if (result != STORE_OK) {
        order.call->done(order.call, result);
    }
}

static int64_t steady_milliseconds(void) {
    return steady_microseconds() / 1000;
}

static void report(const pipeline *self, const char *event, const char *reason) {
    char line[MAX_HOST + 2 * sizeof(pz_error)];
    snprintf(line, sizeof line, "Redis at %s port %d %s%s", self->link.url->host,
             self->link.url->port, event, reason);
    log_notice(line);
}

/* Adds the command to the output or, if memory is short, fails it alone. */
static void issue(pipeline *self, command order) {
    size_t size_before = self->output.size;
    if (is_empty(&self->unanswered)) {
        self->quiet_since = steady_milliseconds();
    }
    command_write(&self->book, &order, &self->output);
    if (!self->output.failed && enqueue(&self->unanswered, order)) {
        self->record_bytes += command_record_size(&order);
        return;
    }
    self->output.size = size_before;
    self->output.failed = false;
    order.call->done(order.call, STORE_NO_MEMORY);
}

static bool take_reply(void *context, const redisReply *reply) {
    pipeline *self = context;
    if (is_empty(&self->unanswered)) {
        return link_fail(&self->link, "it answered what was not asked");
    }
    /* After a failover, a new connection may lead to the new primary. */
    if (reply_is_unavailable(reply)) {
        return link_fail(&self->link, reply->str);
    }
    command order = dequeue(&self->unanswered);
    self->record_bytes -= command_record_size(&order);
    store_result result = STORE_FAILED;
    if (!command_conclude(&order, reply, &result)) {
        issue(self, order);
        return true;
    }
    if (result == STORE_FAILED && reply->type == REDIS_REPLY_ERROR && !self->has_complained) {
        self->has_complained = true;
        report(self, "refuses a command: ", reply->str);
    }
    order.call->done(order.call, result);
    return true;
}

/* Issues the calls that wait, unless the output is half sent: it could then grow for ever. */
static void issue_waiting(pipeline *self) {
    pthread_mutex_lock(&self->lock);
    while (!is_empty(&self->waiting) && self->output_sent == 0) {
        command order = dequeue(&self->waiting);
        pthread_mutex_unlock(&self->lock);
        issue(self, order);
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
    if (rest.size && !link_send(&self->link, &rest)) {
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
        allowed = PATIENCE_MILLISECONDS + (int64_t)(self->record_bytes / BYTES_A_MILLISECOND);
    }
    int64_t left = self->quiet_since + allowed - steady_milliseconds();
    return left > 0 ? (int)left : 0;
}

/* Waits for a reply, a call or room to write. False if the link has failed, or on a stop. */
static bool await_news(pipeline *self) {
    enum { SOCKET, BELL, STOP };
    struct pollfd watched[] = {
        [SOCKET] = {self->link.context->fd, self->output.size ? POLLIN | POLLOUT : POLLIN},
        [BELL] = {self->bell, POLLIN},
        [STOP] = {self->thread.stop, POLLIN},
    };
    int left = milliseconds_left(self);
    poll(watched, PZ_COUNT(watched), left);
    if (watched[STOP].revents) {
        return false;
    }
    if (watched[BELL].revents) {
        eventfd_read(self->bell, &(eventfd_t){0});
    }
    if (watched[SOCKET].revents & ~POLLOUT) {
        self->quiet_since = steady_milliseconds();
        return link_receive(&self->link, take_reply, self);
    }
    if (left == 0 && !is_empty(&self->unanswered)) {
        return link_fail(&self->link, SILENCE);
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
    if (!link_open(&self->link) || !commands_prepare(&self->book, &self->link)) {
        link_close(&self->link);
        return false;
    }
    self->quiet_since = steady_milliseconds();
    self->has_complained = false;
    set_connected(self, true);
    return true;
}

static void disconnect(pipeline *self) {
    set_connected(self, false); /* from here on, no other thread touches `waiting` */
    link_close(&self->link);
    empty_output(self);
    self->record_bytes = 0;
    fail_all(&self->unanswered);
    fail_all(&self->waiting);
}

/* False on a stop. A refusal is news, since it needs an operator. */
static bool reconnect(pipeline *self) {
    if (!background_rest(&self->thread, 0)) {
        return false;
    }
    report(self, "is away: ", self->link.fault.message);
    bool has_told_refusal = false;
    while (!pipeline_connect(self)) {
        if (self->link.is_refused && !has_told_refusal) {
            has_told_refusal = true;
            report(self, "refuses this server: ", self->link.fault.message);
        }
        if (!background_rest(&self->thread, RETRY_MILLISECONDS)) {
            return false;
        }
    }
    report(self, "is back", "");
    return true;
}

static void *run_pipeline(void *context) {
    pipeline *self = context;
    while (self->link.context || reconnect(self)) {
        issue_waiting(self);
        if (!send_output(self) || !await_news(self)) {
            disconnect(self);
        }
    }
    return NULL;
}

static void ignore_result(store_call *call, store_result result) {
    (void)call;
    (void)result;
}

void pipeline_init(pipeline *self, const redis_url *url, const hint_channel *channel) {
    *self = (pipeline){.bell = -1,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .link = {url},
                       .book = {channel},
                       .heartbeat = {.done = ignore_result}};
}

bool pipeline_start(pipeline *self) {
    self->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return self->bell >= 0 && background_start(&self->thread, run_pipeline, self);
}

void pipeline_close(pipeline *self) {
    background_stop(&self->thread);
    if (self->bell >= 0) {
        close(self->bell);
    }
    link_close(&self->link);
    phrasebook_free(&self->book);
    pz_text_free(&self->output);
    pz_free(NULL, self->waiting.items);
    pz_free(NULL, self->unanswered.items);
}
