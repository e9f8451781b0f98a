/* What a request keeps while it goes from one session to another. It never holds two at once, and
 * there is no transaction across logs, so every crossing is safe to repeat. */
#ifndef API_CROSSING_H
#define API_CROSSING_H

#include "api/engine/exchange.h"

/* So many games are read for one entry of the contest's log. */
enum { GAMES_PER_BATCH = 256 };

typedef struct {
    size_t count, next;
    session_key games[GAMES_PER_BATCH];
    game_report reports[GAMES_PER_BATCH];
} unsettled_games;

typedef struct crossing {
    /* During a visit, the request's own session. */
    bool is_visiting;
    session_ticket own_ticket;
    const kind *own_kind;
    int64_t own_round;

    /* From a game to its contest, and back. */
    game_report report;
    contest_schedule schedule;
    uint64_t news;

    /* To a session that may have to be created: a round, or an entrant's game. */
    int64_t round;
    session_ticket entrant;
    pz_text payload;

    unsettled_games *unsettled;
} crossing;

/* `job->crossing`, which is made on first use. NULL after a refusal. */
crossing *crossing_of(exchange *job);
void free_crossing(exchange *job);

/* Releases the request's own session, and aims the request at another, as its watcher. `wanted` may
 * be NULL for any kind. */
void begin_visit(exchange *job, session_key key, const kind *wanted, int64_t round);

/* Releases the session of a visit, and aims the request at its own again. Without a visit it does
 * nothing. */
void end_visit(exchange *job);

/* Aims the request at that round of the contest in its ticket, or for NO_ROUND at the contest
 * itself. */
void aim_at_round(exchange *job, int64_t round);

#endif
