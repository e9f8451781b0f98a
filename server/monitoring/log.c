/* Two buffers: loops fill one while the thread writes the other. */
#include "server/monitoring/log.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <unistd.h>

#include "api/base/time.h"
#include "api/http/json.h"
#include "server/threads/clock.h"

enum {
    MAX_BACKLOG = 4 * 1024 * 1024, /* some 50,000 lines; beyond it they are counted and dropped */
    GATHER_MICROSECONDS = 10000,   /* too short to notice, and long enough to save most writes */
    STOP_SECONDS = 2,              /* how long a stop waits for a reader that does not read */
};

struct logger {
    log_style style;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    pz_text filling;
    int64_t dropped;
    bool is_stopping;
};

/* There is one standard error, so log_notice finds its logger here and not in an argument. */
static logger *_Atomic running;

static void write_text(pz_text *out, const request_summary *served, const char *sender) {
    time_write(out, wall_milliseconds());
    const char *words[] = {sender, served->method,
                           served->route.pattern ? served->route.pattern : "-"};
    for (size_t i = 0; i < PZ_COUNT(words); i++) {
        pz_text_add_char(out, ' ');
        pz_text_add(out, words[i]);
    }
    pz_text_add_char(out, ' ');
    pz_text_add_integer(out, served->status);
    pz_text_add_char(out, ' ');
    pz_text_add_integer(out, (int64_t)served->bytes);
    pz_text_add(out, "B ");
    pz_text_add_number(out, (double)served->microseconds / 1000);
    pz_text_add(out, "ms\n");
}

static void write_json(pz_text *out, const request_summary *served, const char *sender) {
    json_begin_object(out, NULL);
    json_time(out, "time", wall_milliseconds());
    json_string(out, "client", sender);
    json_string(out, "method", served->method);
    json_string(out, "route", served->route.pattern);
    json_integer(out, "status", served->status);
    json_integer(out, "bytes", (int64_t)served->bytes);
    json_number(out, "duration_ms", (double)served->microseconds / 1000);
    pz_text_add(out, "}\n");
}

void log_request(logger *log, const request_summary *served) {
    if (log->style == LOG_OFF) {
        return;
    }
    char sender[INET6_ADDRSTRLEN];
    address_format(&served->client, sender);
    pthread_mutex_lock(&log->lock);
    if (log->filling.size == 0) {
        pthread_cond_signal(&log->has_work);
    }
    if (log->filling.size < MAX_BACKLOG) {
        (log->style == LOG_JSON ? write_json : write_text)(&log->filling, served, sender);
    } else {
        log->dropped++;
    }
    pthread_mutex_unlock(&log->lock);
}

static void write_notice(pz_text *out, log_style style, const char *message) {
    if (style == LOG_JSON) {
        json_begin_object(out, NULL);
        json_time(out, "time", wall_milliseconds());
        json_string(out, "notice", message);
        pz_text_add(out, "}\n");
    } else {
        time_write(out, wall_milliseconds());
        pz_text_add_char(out, ' ');
        pz_text_add_printable(out, pz_span_of(message), SIZE_MAX);
        pz_text_add_char(out, '\n');
    }
}

void log_notice(const char *message) {
    logger *log = running;
    if (!log) {
        return;
    }
    pthread_mutex_lock(&log->lock);
    if (log->filling.size < MAX_BACKLOG) {
        write_notice(&log->filling, log->style, message);
    } else {
        log->dropped++;
    }
    pthread_cond_signal(&log->has_work);
    pthread_mutex_unlock(&log->lock);
}

static void note_dropped(const logger *log, pz_text *out) {
    if (log->style == LOG_JSON) {
        json_begin_object(out, NULL);
        json_time(out, "time", wall_milliseconds());
        json_integer(out, "dropped_lines", log->dropped);
        pz_text_add(out, "}\n");
    } else {
        time_write(out, wall_milliseconds());
        pz_text_printf(out, " %lld lines dropped: the log is read too slowly\n",
                       (long long)log->dropped);
    }
}

static void write_all(pz_span bytes) {
    while (bytes.size) {
        ssize_t written = write(STDERR_FILENO, bytes.data, bytes.size);
        if (written >= 0) {
            bytes = pz_span_after(bytes, (size_t)written);
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){STDERR_FILENO, POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return;
        }
    }
}

/* Waits for lines and swaps them into `batch`. False once there will be no more. */
static bool take_batch(logger *log, pz_text *batch) {
    pthread_mutex_lock(&log->lock);
    while (log->filling.size == 0 && !log->is_stopping) {
        pthread_cond_wait(&log->has_work, &log->lock);
    }
    pz_text full = log->filling;
    pz_text_clear(batch);
    log->filling = *batch;
    *batch = full;
    if (log->dropped) {
        note_dropped(log, batch);
        log->dropped = 0;
    }
    pthread_mutex_unlock(&log->lock);
    return batch->size > 0;
}

static void *run_logger(void *context) {
    pz_text batch = {0};
    while (take_batch(context, &batch)) {
        write_all(pz_text_span(&batch));
        usleep(GATHER_MICROSECONDS);
    }
    pz_text_free(&batch);
    return NULL;
}

logger *logger_start(log_style style) {
    logger *log = pz_allocate(NULL, 1, sizeof *log);
    if (!log) {
        return NULL;
    }
    *log = (logger){style, .lock = PTHREAD_MUTEX_INITIALIZER, .has_work = PTHREAD_COND_INITIALIZER};
    if (pthread_create(&log->thread, NULL, run_logger, log) != 0) {
        pz_free(NULL, log);
        return NULL;
    }
    running = log;
    return log;
}

/* It polls, as pthread_timedjoin_np goes by the system's clock, and ThreadSanitizer does not know
 * pthread_clockjoin_np. */
static bool ends_in_time(pthread_t thread) {
    int64_t limit = steady_milliseconds() + (int64_t)STOP_SECONDS * 1000;
    while (pthread_tryjoin_np(thread, NULL) != 0) {
        if (steady_milliseconds() >= limit) {
            return false;
        }
        poll(NULL, 0, 1);
    }
    return true;
}

void logger_stop(logger *log) {
    if (!log) {
        return;
    }
    running = NULL;
    pthread_mutex_lock(&log->lock);
    log->is_stopping = true;
    pthread_cond_signal(&log->has_work);
    pthread_mutex_unlock(&log->lock);
    if (ends_in_time(log->thread)) {
        pz_text_free(&log->filling);
        pz_free(NULL, log);
    }
}
