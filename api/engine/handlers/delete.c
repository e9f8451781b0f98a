/* DELETE /KIND/{id}. */
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/render.h"
#include "api/engine/sessions/load.h"

/* Freeing a log is far quicker than reading it. */
enum { BYTES_FREED_PER_WORK = 1024 };

static step check_conditions, remove_log, end_session;

next handle_delete(exchange *job) {
    (void)job;
    return with_session(check_conditions);
}

static next check_conditions(exchange *job) {
    size_t work = job->session->log_size / BYTES_FREED_PER_WORK;
    return version_matches(job) ? after_work(work, remove_log) : done();
}

static next remove_log(exchange *job) {
    return after_store(job->service->setup.logs->remove, end_session);
}

static next end_session(exchange *job) {
    session_end(&job->service->sessions, job->session);
    job->reply.status = 204;
    return done();
}
