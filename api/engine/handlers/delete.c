/* DELETE /KIND/{id}. It needs no state, so a session of any size can be deleted. */
#include "api/engine/handlers/handlers.h"
#include "api/engine/sessions/load.h"

/* Freeing a log is far quicker than reading it. */
enum { BYTES_FREED_PER_WORK = 1024 };

static step check_conditions, remove_log, end_session;

next handle_delete(exchange *job) {
    (void)job;
    return with_log(check_conditions);
}

static next check_conditions(exchange *job) {
    if (!if_match_holds(&job->request, job->log_version, &job->etag, &job->fault)) {
        return done();
    }
    const session *held = job->session;
    bool is_log_in_memory = !job->service->setup.logs->is_durable;
    size_t work = is_log_in_memory ? held->log_size / BYTES_FREED_PER_WORK : 0;
    return after_work(work + cache_drop_work(&held->cache), remove_log);
}

/* The state goes first, since the store may answer on the event loop. */
static next remove_log(exchange *job) {
    cache_drop_state(&job->session->cache);
    return after_store(job->service->setup.logs->remove, end_session);
}

static next end_session(exchange *job) {
    session_end(&job->service->sessions, job->session);
    job->reply.status = 204;
    return done();
}
