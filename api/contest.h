/* The contract of contests: what a kind gives to be played in one, and what the kind `contests`
 * gives the engine, which alone goes between a contest and its entrants' games. */
#ifndef API_CONTEST_H
#define API_CONTEST_H

#include "api/kind.h"

/* A contest's puzzle is copied into every entrant's game. */
enum { MAX_CONTEST_CELLS = 10000 };

/* The game's side */

/* What a contest asks of an entrant's game. */
typedef struct {
    /* True until the contest closes. Meanwhile the game shows no more of its puzzle than the
     * entrant's moves opened. */
    bool is_secret;
    int64_t clock_from; /* in a race, when it opens; otherwise 0, and the first move starts it */
} entrant_rules;

/* Stored contests hold these numbers. */
typedef enum { RESULT_PLAYING, RESULT_WON, RESULT_LOST } result_status;

typedef struct {
    result_status status;
    unsigned progress;  /* in tenths, rounded down: from 0 to 10 */
    int64_t elapsed_ms; /* 0 until it is over */
    uint64_t moves;
    int64_t ended_at; /* 0 until it is over */
} game_result;

/* Settings and puzzles are stored, so their layouts are fixed. A puzzle is a payload for the kind's
 * `start` that leaves nothing to chance and no long work to a first move. Each `put_` may refuse.
 */
typedef struct contest_game {
    /* `request` has arguments of the kind's `create.fields`, less those that contests exclude. */
    bool (*put_settings)(const call *request, pz_text *settings);
    /* `request` has no arguments. It runs on a worker. */
    bool (*put_puzzle)(const call *request, pz_span settings, pz_span seed, pz_text *puzzle);
    /* For `from`: the state of `request` is a game, which must be finished. */
    bool (*put_challenge)(const call *request, pz_text *settings, pz_text *puzzle);
    /* Writes JSON members, which anyone may see. */
    void (*describe_settings)(pz_span settings, pz_text *out);

    /* The engine calls this after `start`, and whenever the rules change. */
    void (*set_rules)(void *state, entrant_rules rules);
    /* O(1). */
    game_result (*result)(const void *state);
} contest_game;

/* The contest's side */

/* A daily's rounds are days since 1970, in UTC. */
enum { NO_ROUND = -1 };

/* What an entrant's game must know of its round. A time that is not known yet is NEVER. */
typedef struct {
    int64_t opens_at;
    int64_t closes_at; /* when it closed, if it has */
    bool is_race;
    int64_t round;
} contest_schedule;

/* An entrant's game, as the engine has read it. */
typedef struct {
    uint32_t entrant;
    game_result result;
} game_report;

/* What a join gets. */
typedef struct {
    const kind *game;
    pz_span puzzle;   /* within the state */
    uint32_t entrant; /* from 1; 0 if the game's key has no place yet */
} contest_place;

/* A daily is several sessions of this kind: its parent, which holds the settings and has the id,
 * and one for each round, which is like any other contest and serves every request in its place. */
typedef struct contest_host {
    /* The id that a creation's `from` gives, or NULL. `create.decide` then gets that game as its
     * state, and its kind as `source`. */
    const value *(*source)(const void *create_args);

    /* O(1). */
    contest_schedule (*schedule)(const void *state);

    /* For a join, whose `seats->guest` is the key of the entrant's game. It may refuse, for a
     * missing key. If there is no place yet, the action BY_JOINING follows, and then this again. */
    bool (*find_place)(const call *request, contest_place *out);

    /* An action BY_ENGINE, whose `decide` gets a `report_batch` as its arguments. It never refuses,
     * and a repeated report is UNCHANGED. */
    const action *report;

    /* Once it is closed, the engine reads each game that was not reported as over, in the order of
     * entrants. This gives the next such entrant after `entrant` that no batch has covered, or
     * 0. */
    uint32_t (*next_unsettled)(const void *state, uint32_t entrant, session_key *game);

    /* For a daily's parent, the round that serves the request at that time; for any other state,
     * NO_ROUND. `request` has arguments only if `asked`, a query of this kind, is not NULL. It
     * may refuse. */
    int64_t (*round_for)(const call *request, const query *asked, int64_t now);
    /* Writes the payload from which `start` makes that round, with a fresh seed, on a worker. It
     * refuses a round that cannot begin now. */
    bool (*put_round)(const call *request, int64_t round, int64_t now, pz_text *payload);
    /* For a request that a daily's round serves: the action BY_ENGINE that records it in the parent
     * too, or NULL. Its `decide` gets no arguments and never refuses. */
    const action *(*parent_action)(const action *requested);
} contest_host;

typedef struct {
    const game_report *reports;
    size_t count;
    uint32_t settles_up_to; /* the last entrant that it covers after the close, or 0 */
} report_batch;

/* NULL if it has none. */
static inline const kind *contest_kind_in(const catalog *offered) {
    const kind *const *found = offered->kinds;
    while (*found && !(*found)->hosts_contests) {
        found++;
    }
    return *found;
}

#endif
