/* DELETE /KIND/{id}. Most kinds need no state for it, so a session of any size can be deleted. */
#include "api/base/join_code.h"
#include "api/engine/handlers/handlers.h"
#include "api/engine/open.h"
#include "api/engine/sessions/code_record.h"
#include "api/engine/sessions/release.h"

/* Freeing a log is far quicker than reading it. */
enum { BYTES_FREED_PER_WORK = 1024 };

static step check_conditions, remove_log, end_session, answer;

next handle_delete(exchange *job) {
    (void)job;
    return with_log(check_conditions);
}

static next check_conditions(exchange *job) {
    if (!conditions_hold(&job->request, job->first_version + job->log_version, &job->etag,
                         &job->fault)) {
        return done();
    }
    const session *held = job->session;
    if (kind_of(job)->may_delete && !kind_of(job)->may_delete(held->cache.now.state, &job->fault)) {
        return done();
    }
    bool is_log_in_memory = !job->service->setup.logs->is_durable;
    size_t work = is_log_in_memory ? held->known.log_size / BYTES_FREED_PER_WORK : 0;
    return after_work(work + cache_drop_work(&held->cache), remove_log);
}

/* The state is freed first, while this may still be on a worker: the next step may run on the event
 * loop. */
static next remove_log(exchange *job) {
    cache_drop_state(&job->session->cache);
    return after_store(job->service->setup.logs->remove, end_session);
}

static next end_session(exchange *job) {
    session_end(&job->service->sessions, job->session);
    if (kind_of(job)->hosts_contests) {
        job->service->contest_news++;
    }
    if (job->round != NO_ROUND) {
        /* That was a daily's round. Those of earlier days are left to expire. */
        release_session(job);
        job->round = NO_ROUND;
        return after_holding(remove_log);
    }
    if (!kind_of(job)->seats) {
        return then(answer);
    }
    join_code code = join_code_of(&job->ticket);
    return after_removing_code(job, join_code_key(kind_of(job)->name, &code), answer);
}

static next answer(exchange *job) {
    job->reply.status = 204;
    return done();
}
