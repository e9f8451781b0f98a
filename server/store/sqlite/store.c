/* The SQLite store's threads: one writer, which commits together all the changes that came while
 * it waited for the disk, and a few readers, which in WAL mode never wait for it. */
#include "server/store/sqlite/store.h"

#include <pthread.h>

#include "api/base/metrics.h"
#include "server/store/fullness.h"
#include "server/store/sqlite/batch.h"

enum {
    WRITER = 0,
    THREADS = 4, /* three readers, so that one or two long logs do not hold up the short ones */
};

/* A checkpoint every 16 MB, not every 4, copies a busy page less often. A WAL that a large record
 * or a long backup has stretched shrinks back to 32 MB. The cache is 8 MB. */
static const char writer_settings[] = "PRAGMA wal_autocheckpoint = 4000;"
                                      "PRAGMA journal_size_limit = 33554432;"
                                      "PRAGMA cache_size = -8192";

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    job *first, *last;
    bool is_stopping;
    bool should_expire; /* only ever set for the writer */
    int64_t expire_by;
} job_queue;

typedef struct {
    sql_connection connection;
    struct sqlite_store *owner;
    pthread_t thread;
    bool is_running;
} store_thread;

typedef struct sqlite_store {
    store interface;
    database_file file;
    database_room room;
    fullness alarm;
    job_queue writes, reads;
    store_thread threads[THREADS];
} sqlite_store;

/* The queues need no bound, since each job belongs to a request that the budget has counted. */
static void submit(job_queue *queue, log_operation *operation, store_call *request) {
    job *item = pz_allocate(NULL, 1, sizeof *item);
    if (!item) {
        request->done(request, STORE_NO_MEMORY);
        return;
    }
    *item = (job){.operation = operation, .request = request};
    pthread_mutex_lock(&queue->lock);
    if (queue->first) {
        queue->last->next = item;
    } else {
        queue->first = item;
    }
    queue->last = item;
    pthread_mutex_unlock(&queue->lock);
    pthread_cond_signal(&queue->has_work);
}

static void answer(job *item) {
    item->request->done(item->request, item->result);
    pz_free(NULL, item);
}

/* Returns with the lock held, and false once the store is closing. */
static bool await_work(job_queue *queue) {
    pthread_mutex_lock(&queue->lock);
    while (!queue->first && !queue->should_expire && !queue->is_stopping) {
        pthread_cond_wait(&queue->has_work, &queue->lock);
    }
    return !queue->is_stopping;
}

static void ask_for_expiry(job_queue *queue, int64_t now) {
    pthread_mutex_lock(&queue->lock);
    if (!queue->should_expire || now > queue->expire_by) {
        queue->expire_by = now;
    }
    queue->should_expire = true;
    pthread_mutex_unlock(&queue->lock);
    pthread_cond_signal(&queue->has_work);
}

static void *run_writer(void *context) {
    store_thread *self = context;
    job_queue *queue = &self->owner->writes;
    database_room *room = &self->owner->room;
    while (await_work(queue)) {
        job *batch = queue->first;
        bool should_expire = queue->should_expire;
        int64_t now = queue->expire_by;
        queue->first = NULL;
        queue->should_expire = false;
        pthread_mutex_unlock(&queue->lock);

        if (batch) {
            batch_commit(&self->connection, room, batch);
        }
        while (batch) {
            job *item = batch;
            batch = item->next;
            if (job_adds_record(item)) {
                fullness_note(&self->owner->alarm, item->result,
                              "its disk, quota or file size limit leaves no room");
            }
            answer(item);
        }
        if (should_expire && batch_expire(&self->connection, room, now)) {
            ask_for_expiry(queue, now);
        }
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

static void *run_reader(void *context) {
    store_thread *self = context;
    job_queue *queue = &self->owner->reads;
    while (await_work(queue)) {
        job *item = queue->first;
        queue->first = item->next;
        pthread_mutex_unlock(&queue->lock);

        item->result = run_named(&self->connection, SQL_BEGIN_READING);
        if (item->result == STORE_OK) {
            item->result = item->operation(&self->connection, item->request);
        }
        roll_back(&self->connection);
        answer(item);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

static void create_log(store *base, store_call *request) {
    submit(&((sqlite_store *)base)->writes, logs_create, request);
}

static void append_record(store *base, store_call *request) {
    submit(&((sqlite_store *)base)->writes, logs_append, request);
}

static void read_records(store *base, store_call *request) {
    submit(&((sqlite_store *)base)->reads, logs_read, request);
}

static void remove_log(store *base, store_call *request) {
    submit(&((sqlite_store *)base)->writes, logs_remove, request);
}

static void ping(store *base, store_call *request) {
    submit(&((sqlite_store *)base)->reads, logs_ping, request);
}

static void expire_logs(store *base, int64_t now) {
    ask_for_expiry(&((sqlite_store *)base)->writes, now);
    fullness_review(&((sqlite_store *)base)->alarm);
}

static bool is_full(store *base) {
    return ((sqlite_store *)base)->alarm.is_full;
}

static void write_metrics(store *base, pz_text *out) {
    const sqlite_store *self = (sqlite_store *)base;
    metric_gauge(out, "store_used_bytes", "What counts against --max-store-size.",
                 (size_t)self->room.used);
    metric_gauge(out, "store_limit_bytes", "The value of --max-store-size.",
                 (size_t)self->room.max_size);
}

static void stop_queue(job_queue *queue) {
    pthread_mutex_lock(&queue->lock);
    queue->is_stopping = true;
    pthread_cond_broadcast(&queue->has_work);
    pthread_mutex_unlock(&queue->lock);
}

/* The last connection to close copies the WAL into the database and removes it. */
static void close_store(store *base) {
    sqlite_store *self = (sqlite_store *)base;
    stop_queue(&self->writes);
    stop_queue(&self->reads);
    for (size_t i = 0; i < THREADS; i++) {
        if (self->threads[i].is_running) {
            pthread_join(self->threads[i].thread, NULL);
        }
        sql_connection_close(&self->threads[i].connection);
    }
    file_close(&self->file);
    pz_free(NULL, self);
}

static pz_status start_thread(sqlite_store *self, size_t index, pz_error *error) {
    store_thread *thread = &self->threads[index];
    bool is_writer = index == WRITER;
    pz_status status = sql_connection_open(&thread->connection, &self->file, error);
    if (status != PZ_OK) {
        return status;
    }
    sqlite3 *database = thread->connection.database;
    if (is_writer && (sqlite3_exec(database, writer_settings, NULL, NULL, NULL) != SQLITE_OK ||
                      room_prepare(&self->room, &thread->connection) != STORE_OK)) {
        return file_report_error(&self->file, database, error);
    }
    thread->owner = self;
    thread->is_running =
        pthread_create(&thread->thread, NULL, is_writer ? run_writer : run_reader, thread) == 0;
    return thread->is_running ? PZ_OK : PZ_NO_MEMORY;
}

pz_status sqlite_store_open(const char *path, store_limits limits, store **opened,
                            pz_error *error) {
    if (!*path) {
        return pz_fail(error, PZ_INVALID, "--store sqlite: needs a path, as in sqlite:games.db");
    }
    sqlite_store *self = pz_allocate(NULL, 1, sizeof *self);
    if (!self) {
        return PZ_NO_MEMORY;
    }
    self->interface = (store){.create = create_log,
                              .append = append_record,
                              .read = read_records,
                              .remove = remove_log,
                              .ping = ping,
                              .expire = expire_logs,
                              .close = close_store,
                              .is_durable = true,
                              .is_full = is_full,
                              .write_metrics = write_metrics};
    self->room = (database_room){&self->file, limits.max_size};
    self->writes = (job_queue){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    self->reads = (job_queue){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
    pz_status status = file_open(&self->file, path, error);
    for (size_t i = 0; status == PZ_OK && i < THREADS; i++) {
        status = start_thread(self, i, error);
    }
    if (status != PZ_OK) {
        close_store(&self->interface);
        return status;
    }
    *opened = &self->interface;
    return PZ_OK;
}
