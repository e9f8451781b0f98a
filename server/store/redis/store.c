/* The store that servers share: a pipeline for our calls, and a subscriber for the others' news. */
#include "server/store/redis/store.h"

#include "server/store/redis/pipeline.h"

typedef struct {
    store interface;
    redis_url url;
    subscriber hints;
    pipeline calls;
} redis_store;

static void submit(store *base, store_call *request, command_type type) {
    pipeline_submit(&((redis_store *)base)->calls, (command){request, type});
}

static void create_log(store *base, store_call *request) {
    submit(base, request, DO_CREATE);
}

static void append_record(store *base, store_call *request) {
    submit(base, request, DO_APPEND);
}

static void read_records(store *base, store_call *request) {
    submit(base, request, DO_READ);
}

static void remove_log(store *base, store_call *request) {
    submit(base, request, DO_REMOVE);
}

static void ping(store *base, store_call *request) {
    submit(base, request, DO_PING);
}

/* Keys expire by themselves. */
static void expire_logs(store *base, int64_t now) {
    (void)base;
    (void)now;
}

static void observe(store *base, store_observer *observer, void *context) {
    subscriber_observe(&((redis_store *)base)->hints, observer, context);
}

static void close_store(store *base) {
    redis_store *self = (redis_store *)base;
    pipeline_close(&self->calls);
    subscriber_close(&self->hints);
    redis_url_free(&self->url);
    pz_free(NULL, self);
}

/* A Redis that is away may come, but one that refuses us will go on refusing. */
static pz_status start(redis_store *self, pz_error *error) {
    const redis_link *tried = &self->calls.link;
    if (pipeline_connect(&self->calls)) {
        subscriber_connect(&self->hints);
        tried = &self->hints.link;
    }
    if (tried->is_refused) {
        return pz_fail(error, PZ_SYSTEM_ERROR, "Redis at %s port %d refuses this server: %s",
                       self->url.host, self->url.port, tried->fault.message);
    }
    return pipeline_start(&self->calls) && subscriber_start(&self->hints) ? PZ_OK : PZ_NO_MEMORY;
}

pz_status redis_store_open(const char *rest, memory_budget *budget, store **opened,
                           pz_error *error) {
    (void)budget; /* it holds a record only while that is on its way */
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
                              .observe = observe};
    pz_status status = redis_url_read(rest, &self->url, error);
    subscriber_init(&self->hints, &self->url);
    pipeline_init(&self->calls, &self->url, &self->hints.channel);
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
