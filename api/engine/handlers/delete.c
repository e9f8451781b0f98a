/* DELETE /KIND/{id}. */
#include "api/engine/handlers/handlers.h"
#include "api/http/conditions.h"

static void after_removing(exchange *job) {
    if (store_succeeded(job)) {
        session_end(&job->service->sessions, job->place.held);
        job->reply.status = 204;
    }
    finish(job);
}

static void remove_log(exchange *job) {
    call_store(job, job->service->setup.logs->remove, after_removing);
}

static void weigh_removal(exchange *job) {
    const session *held = job->place.held;
    if (version_matches(job, held->now.version)) {
        proceed(job, held->log_size / 1024, remove_log);
    } else {
        finish(job);
    }
}

void handle_delete(exchange *job) {
    with_session(job, weigh_removal);
}
