/* Reads the unreported games of a closed contest. Each batch of results is stored, so the work
 * resumes after a crash. One request of a server does the work, and others meanwhile get the
 * standings as far as they have been reported. */
#include "api/engine/contests/settle.h"

#include "api/engine/contests/crossing.h"
#include "api/engine/sessions/load.h"
#include "api/engine/sessions/own_change.h"

/* If no batch has begun for two to three seconds, the request that did the work has ended. */
enum { LEASE_SECONDS = 3 };

static uint32_t steady_seconds(const exchange *job) {
    return (uint32_t)(job->service->setup.steady_now() / 1000);
}

static step list_games, visit_next_game, read_result, skip_game, report_batch_of_games,
    check_reported;

static uint32_t next_unsettled(const exchange *job, uint32_t entrant, session_key *game) {
    return kind_of(job)->hosts_contests->next_unsettled(job->session->cache.now.state, entrant,
                                                        game);
}

next settle_contest(exchange *job) {
    session_key game;
    if (job->session->settling_until > steady_seconds(job) || !next_unsettled(job, 0, &game) ||
        !crossing_of(job)) {
        return back_to_caller();
    }
    crossing *own = job->crossing;
    if (!own->unsettled) {
        own->unsettled = pz_allocate(job->memory, 1, sizeof *own->unsettled);
    }
    if (!own->unsettled) {
        refuse_for_memory(&job->fault);
    }
    return then(list_games);
}

static next list_games(exchange *job) {
    unsettled_games *batch = job->crossing->unsettled;
    batch->count = batch->next = 0;
    uint32_t entrant = 0;
    while (batch->count < GAMES_PER_BATCH &&
           (entrant = next_unsettled(job, entrant, &batch->games[batch->count]))) {
        batch->reports[batch->count++] = (game_report){entrant};
    }
    job->session->settling_until = batch->count ? steady_seconds(job) + LEASE_SECONDS : 0;
    if (batch->count == 0) {
        return back_to_caller();
    }
    /* A long row of batches would keep an event loop to itself. */
    return after_work(batch->count == GAMES_PER_BATCH ? SIZE_MAX : 0, visit_next_game);
}

static next visit_next_game(exchange *job) {
    const unsettled_games *batch = job->crossing->unsettled;
    if (batch->next == batch->count) {
        end_visit(job);
        return with_state(report_batch_of_games);
    }
    begin_visit(job, batch->games[batch->next], NULL, NO_ROUND);
    return or_if_missing(with_state(read_result), skip_game);
}

static next read_result(exchange *job) {
    const session_cache *game = &job->session->cache;
    unsettled_games *batch = job->crossing->unsettled;
    if (game->now.entrance) {
        batch->reports[batch->next].result = game->kind->in_contests->result(game->now.state);
    }
    return then(skip_game);
}

/* A place may have no game, after a crash in the middle of a join. */
static next skip_game(exchange *job) {
    job->crossing->unsettled->next++;
    return then(visit_next_game);
}

static next report_batch_of_games(exchange *job) {
    const unsettled_games *batch = job->crossing->unsettled;
    report_batch told = {batch->reports, batch->count, batch->reports[batch->count - 1].entrant};
    return after_own_action(job, kind_of(job)->hosts_contests->report, &told, check_reported);
}

static next check_reported(exchange *job) {
    return lost_the_race(job) ? with_state(report_batch_of_games) : then(list_games);
}
