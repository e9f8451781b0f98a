/* Reports an entrant's result to the contest, and brings back its schedule. A game that has just
 * been loaded knows nothing of what it reported, and so reports again. That mends what a crash left
 * unreported. */
#include "api/engine/contests/game_sync.h"

#include "api/engine/contests/crossing.h"
#include "api/engine/sessions/load.h"
#include "api/engine/sessions/own_change.h"
#include "api/engine/sessions/release.h"

/* How late a game may learn that another server has closed its contest early. A finish in that time
 * does not count. */
enum { MAX_LAG_MILLISECONDS = 250 };

static game_result result_in(const session_cache *game) {
    return game->kind->in_contests->result(game->now.state);
}

bool has_result_to_report(const exchange *job) {
    const entrance *own = job->session->cache.now.entrance;
    if (!own || own->is_closed) {
        return false;
    }
    game_result present = result_in(&job->session->cache);
    return !own->has_synced || present.status != own->reported.status ||
           (own->schedule.is_race && present.progress != own->reported.progress);
}

bool needs_sync(const exchange *job) {
    const entrance *own = job->session->cache.now.entrance;
    if (!own || own->is_closed) {
        return false;
    }
    if (has_result_to_report(job) || awaits_news(own, job->service->contest_news)) {
        return true;
    }
    return has_shared_store(job->service) &&
           (job->ticket.who == VIEWER_WATCHER ||
            job->service->setup.steady_now() - own->synced_at > MAX_LAG_MILLISECONDS);
}

static step visit_contest, report, read_schedule, note_deletion, go_back, learn_schedule,
    load_again;

next sync_with_contest(exchange *job) {
    const session_cache *game = &job->session->cache;
    const entrance *ties = game->now.entrance;
    crossing *own = crossing_of(job);
    if (!own) {
        return done();
    }
    own->report = (game_report){ties->entrant, result_in(game)};
    own->schedule = ties->schedule;
    own->news = job->service->contest_news;
    begin_visit(job, ties->contest, contest_kind_in(job->service->setup.catalog),
                ties->schedule.round);
    return then(visit_contest);
}

static next visit_contest(exchange *job) {
    (void)job;
    return or_if_missing(with_state(report), note_deletion);
}

static next report(exchange *job) {
    const game_report *told = &job->crossing->report;
    if (told->result.status == RESULT_PLAYING && !job->crossing->schedule.is_race) {
        return then(read_schedule);
    }
    return after_own_action(job, kind_of(job)->hosts_contests->report, &(report_batch){told, 1},
                            read_schedule);
}

static next read_schedule(exchange *job) {
    if (lost_the_race(job)) {
        return then(visit_contest);
    }
    job->crossing->schedule = kind_of(job)->hosts_contests->schedule(job->session->cache.now.state);
    return then(go_back);
}

/* A contest that is gone has no standings to keep fair. */
static next note_deletion(exchange *job) {
    int64_t now = job->service->setup.now();
    contest_schedule *schedule = &job->crossing->schedule;
    schedule->closes_at = schedule->closes_at < now ? schedule->closes_at : now;
    return then(go_back);
}

static next go_back(exchange *job) {
    end_visit(job);
    return with_state(learn_schedule);
}

static next learn_schedule(exchange *job) {
    entrance *ties = job->session->cache.now.entrance;
    const crossing *own = job->crossing;
    /* A start or an early close only brings a time forward, so older news changes nothing. */
    contest_schedule known = ties->schedule;
    bool opens_sooner = own->schedule.opens_at < known.opens_at;
    bool closes_sooner = own->schedule.closes_at < known.closes_at;
    if (!ties->is_closed && (opens_sooner || closes_sooner)) {
        known.opens_at = opens_sooner ? own->schedule.opens_at : known.opens_at;
        known.closes_at = closes_sooner ? own->schedule.closes_at : known.closes_at;
        return after_own_action(job, &entrance_actions[LEARN_SCHEDULE], &known, load_again);
    }
    ties->has_synced = true;
    ties->reported = own->report.result;
    ties->news_seen = own->news;
    ties->synced_at = job->service->setup.steady_now();
    return back_to_caller();
}

/* That also closes the game, if the time that it has learnt has passed. */
static next load_again(exchange *job) {
    release_session(job);
    return with_state(learn_schedule);
}
