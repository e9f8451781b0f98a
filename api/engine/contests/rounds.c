/* Finds or makes the round that serves a request to a daily. A round begins with the first request
 * of its day. If two servers both make one, the store keeps the first. */
#include "api/engine/contests/rounds.h"

#include "api/engine/contests/crossing.h"
#include "api/engine/sessions/load.h"
#include "api/engine/sessions/own_change.h"
#include "api/engine/sessions/release.h"

static step check_noted, load_round, reload_daily, go_make_puzzle, make_round, load_new_round,
    arrive;

next enter_round(exchange *job) {
    const contest_host *host = kind_of(job)->hosts_contests;
    const route *row = job->match.route;
    call request = call_for(job, job->session->cache.now.state);
    int64_t round = host->round_for(&request, row->query, job->service->setup.now());
    if (job->fault.code || round == NO_ROUND || !crossing_of(job)) {
        return back_to_caller();
    }
    job->crossing->round = round;
    const action *note = row->action ? host->parent_action(row->action) : NULL;
    return note ? after_own_action(job, note, NULL, check_noted) : then(load_round);
}

static next check_noted(exchange *job) {
    return lost_the_race(job) ? with_state(enter_round) : then(load_round);
}

static next load_round(exchange *job) {
    release_session(job);
    aim_at_round(job, job->crossing->round);
    return or_if_missing(with_state(arrive), reload_daily);
}

static next reload_daily(exchange *job) {
    aim_at_round(job, NO_ROUND);
    return with_state(go_make_puzzle);
}

static next go_make_puzzle(exchange *job) {
    (void)job;
    return after_work(SIZE_MAX, make_round);
}

static next make_round(exchange *job) {
    crossing *own = job->crossing;
    call request = call_for(job, job->session->cache.now.state);
    pz_text_clear(&own->payload);
    if (!kind_of(job)->hosts_contests->put_round(&request, own->round, job->service->setup.now(),
                                                 &own->payload)) {
        return done();
    }
    release_session(job);
    aim_at_round(job, own->round);
    return after_own_session(job, "", &own->payload, load_new_round);
}

static next load_new_round(exchange *job) {
    release_session(job);
    return with_state(arrive);
}

static next arrive(exchange *job) {
    (void)job;
    return back_to_caller();
}
