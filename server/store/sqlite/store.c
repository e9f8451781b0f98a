/* The SQLite store's threads: one writer, which commits together all the changes that came while
 * it waited for the disk, and a few readers, which in WAL mode never wait for it. */
#include "server/store/sqlite/store.h"

#include <pthread.h>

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
    job_queue *queue;
    pthread_t thread;
    bool is_running;
} store_thread;

typedef struct {
    store interface;
    database_file file;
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
    job_queue *queue = self->queue;
    while (await_work(queue)) {
        job *batch = queue->first;
        bool should_expire = queue->should_expire;
        int64_t now = queue->expire_by;
        queue->first = NULL;
        queue->should_expire = false;
        pthread_mutex_unlock(&queue->lock);

        if (batch) {
            batch_commit(&self->connection, batch);
        }
        while (batch) {
            job *item = batch;
            batch = item->next;
            answer(item);
        }
        if (should_expire && batch_expire(&self->connection, now)) {
            ask_for_expiry(queue, now);
        }
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

static void *run_reader(void *context) {
    store_thread *self = context;
    job_queue *queue = self->queue;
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
    if (is_writer && sqlite3_exec(database, writer_settings, NULL, NULL, NULL) != SQLITE_OK) {
        return file_report_error(&self->file, database, error);
    }
    thread->queue = is_writer ? &self->writes : &self->reads;
    thread->is_running =
        pthread_create(&thread->thread, NULL, is_writer ? run_writer : run_reader, thread) == 0;
    return thread->is_running ? PZ_OK : PZ_NO_MEMORY;
}

pz_status sqlite_store_open(const char *path, memory_budget *budget, store **opened,
                            pz_error *error) {
    (void)budget; /* SQLite's caches have a fixed size, and records are read into callers' memory */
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
                              .is_durable = true};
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
