/* The store that servers share: a pipeline for our calls, and a subscriber for other servers'
 * changes. */
#include "server/store/redis/store.h"

#include "server/store/redis/pipeline.h"

typedef struct {
    store interface;
    redis_url url;
    subscriber changes;
    pipeline calls;
} redis_store;

static void submit(store *base, store_call *request, command_type type) {
    command pending = {request, type};
    if (command_record_size(&pending) > MAX_DURABLE_RECORD) {
        request->done(request, STORE_TOO_LARGE);
        return;
    }
    pipeline_submit(&((redis_store *)base)->calls, pending);
}

static void create_log(store *base, store_call *request) {
    submit(base, request, DO_CREATE);
}

static void append_record(store *base, store_call *request) {
    submit(base, request, DO_APPEND);
}

static void read_records(store *base, store_call *request) {
    submit(base, request, command_to_read(request));
}

static void remove_log(store *base, store_call *request) {
    submit(base, request, DO_REMOVE);
}

static void ping(store *base, store_call *request) {
    submit(base, request, DO_PING);
}

/* Keys expire by themselves. */
static void expire_logs(store *base, int64_t now) {
    (void)now;
    fullness_review(&((redis_store *)base)->calls.alarm);
}

static bool is_full(store *base) {
    return ((redis_store *)base)->calls.alarm.is_full;
}

static void observe(store *base, store_observer *observer, void *context) {
    subscriber_observe(&((redis_store *)base)->changes, observer, context);
}

static void close_store(store *base) {
    redis_store *self = (redis_store *)base;
    pipeline_close(&self->calls);
    subscriber_close(&self->changes);
    tls_settings_free(self->url.tls_settings);
    redis_url_free(&self->url);
    pz_free(NULL, self);
}

/* An unreachable Redis may come back, so the server starts. One that refuses us will not change. */
static pz_status start(redis_store *self, pz_error *error) {
    const redis_connection *tried = &self->calls.connection;
    if (pipeline_connect(&self->calls)) {
        subscriber_connect(&self->changes);
        tried = &self->changes.connection;
    }
    if (tried->is_refused) {
        return pz_fail(error, PZ_SYSTEM_ERROR, "Redis at %s refuses this server: %s",
                       self->url.place, tried->fault.message);
    }
    return pipeline_start(&self->calls) && subscriber_start(&self->changes) ? PZ_OK : PZ_NO_MEMORY;
}

/* Records in transit are not counted against the limits; see docs/operating.md. */
static pz_status open_over(redis_transport transport, const char *rest, store_limits limits,
                           store **opened, pz_error *error) {
    redis_store *self = pz_allocate(NULL, 1, sizeof *self);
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
                              .observe = observe,
                              .is_full = is_full};
    pz_status status = redis_url_read(transport, rest, &self->url, error);
    if (status == PZ_OK && transport == OVER_TLS) {
        status = tls_settings_open(limits.ca_file, &self->url.tls_settings, error);
    }
    subscriber_init(&self->changes, &self->url);
    pipeline_init(&self->calls, &self->url, &self->changes.channel);
    if (status == PZ_OK) {
        status = start(self, error);
    }
    if (status != PZ_OK) {
        close_store(&self->interface);
        return status;
    }
    *opened = &self->interface;
    return PZ_OK;
}

pz_status redis_store_open(const char *rest, store_limits limits, store **opened, pz_error *error) {
    return open_over(OVER_TCP, rest, limits, opened, error);
}

pz_status redis_tls_store_open(const char *rest, store_limits limits, store **opened,
                               pz_error *error) {
    return open_over(OVER_TLS, rest, limits, opened, error);
}

pz_status redis_socket_store_open(const char *rest, store_limits limits, store **opened,
                                  pz_error *error) {
    return open_over(OVER_UNIX_SOCKET, rest, limits, opened, error);
}
