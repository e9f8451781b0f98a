/* Each call is counted, and then either failed or passed on. */
#include "tests/support/flaky_store.h"

const store_failure store_failures[] = {
    {"never arrives", STORE_FAILED},
    {"is done, but its reply is lost", STORE_FAILED, true},
    {"finds the disk full", STORE_FULL},
    {"finds no memory", STORE_NO_MEMORY},
};

flaky_store flaky;

static void lose_reply(store_call *request, store_result result) {
}

static void pass_on(store_operation *operation, store_call *request) {
    if (++flaky.calls != flaky.fail_at) {
        operation(flaky.real, request);
        return;
    }
    if (flaky.how->takes_effect) {
        store_call copy = *request;
        copy.done = lose_reply;
        operation(flaky.real, &copy);
    }
    request->done(request, flaky.how->result);
}

static void flaky_create(store *self, store_call *request) {
    pass_on(flaky.real->create, request);
}

static void flaky_append(store *self, store_call *request) {
    void (*race)(void) = flaky.before_append;
    flaky.before_append = NULL;
    if (race) {
        race();
    }
    pass_on(flaky.real->append, request);
}

static void flaky_read(store *self, store_call *request) {
    /* The engine goes on in a later task, so the records are still there. */
    pass_on(flaky.real->read, request);
    flaky.bytes_read += request->records->size;
}

static void flaky_remove(store *self, store_call *request) {
    pass_on(flaky.real->remove, request);
}

static void flaky_ping(store *self, store_call *request) {
    pass_on(flaky.real->ping, request);
}

static void flaky_expire(store *self, int64_t now) {
    flaky.real->expire(flaky.real, now);
}

static void flaky_close(store *self) {
    flaky.real->close(flaky.real);
}

static void give_no_hints(store *self, store_observer *observer, void *context) {
}

void start_flaky_server(bool is_shared) {
    start_server(NULL);
    flaky.real = host.setup.logs;
    flaky.face = (store){.create = flaky_create,
                         .append = flaky_append,
                         .read = flaky_read,
                         .remove = flaky_remove,
                         .ping = flaky_ping,
                         .expire = flaky_expire,
                         .close = flaky_close,
                         .is_durable = true,
                         .observe = is_shared ? give_no_hints : NULL};
    flaky.calls = 0;
    flaky.fail_at = 0;
    flaky.bytes_read = 0;
    flaky.before_append = NULL;
    host.setup.logs = &flaky.face;
    restart_api();
}
