/* GET /KIND/{id}/QUERY, and the routes without a session: one of a kind's writers answers. */
#include "api/engine/handlers/handlers.h"
#include "api/engine/handlers/render.h"
#include "api/engine/open.h"

static step check_conditions, estimate_work, write_answer;

next handle_query(exchange *job) {
    (void)job;
    return with_session(check_conditions);
}

next handle_plain_route(exchange *job) {
    return estimate_work(job);
}

static next check_conditions(exchange *job) {
    return needs_content(job, present_version(job)) ? then(estimate_work) : done();
}

static const void *state_of(const exchange *job) {
    return job->session ? job->session->cache.now.state : NULL;
}

static next estimate_work(exchange *job) {
    const query *requested = job->match.route->query;
    call request = call_for(job, state_of(job));
    return after_work(requested->work ? requested->work(&request) : 0, write_answer);
}

static next write_answer(exchange *job) {
    render_query(job, state_of(job));
    return done();
}
