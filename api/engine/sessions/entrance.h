/* What ties an entrant's game to its contest. The engine keeps it beside the kind's state, and in
 * entries of its own. */
#ifndef API_ENTRANCE_H
#define API_ENTRANCE_H

#include "api/contest.h"
#include "api/store.h"

/* Follows the kind's name in the first entry of such a game. So a server that knows no contests
 * refuses the game, and does not show its secrets. */
#define ENTRANT_SUFFIX "+contest"

typedef struct {
    session_key contest;
    uint32_t entrant;
    contest_schedule schedule;
    bool is_closed;

    /* Not stored: when this server last compared notes with the contest. */
    bool has_synced;
    game_result reported;
    uint64_t news_seen;
    int64_t synced_at; /* by the steady clock */
} entrance;

/* It comes before the puzzle in the first entry's payload. */
void put_entrance(pz_text *out, const entrance *given);
entrance take_entrance(decoder *in);

/* Whether the contest may have started or closed, where `news` counts those events on this server.
 */
static inline bool awaits_news(const entrance *given, uint64_t news) {
    return !given->is_closed && (given->news_seen != news || given->schedule.opens_at == NEVER);
}

entrant_rules rules_for(const entrance *given);

/* The time from which the game's lifetime counts, after a change at that time. */
int64_t entrance_kept_from(const entrance *given, int64_t changed_at);

/* The actions whose state is an entrance. The first takes a contest_schedule as its arguments. */
enum { LEARN_SCHEDULE, CLOSE_ENTRANCE };
extern const action entrance_actions[];

static inline bool is_entrance_action(const action *performed) {
    return performed == &entrance_actions[LEARN_SCHEDULE] ||
           performed == &entrance_actions[CLOSE_ENTRANCE];
}

/* Writes the member `contest`. `given` may be NULL. */
void describe_entrance(const entrance *given, pz_text *out);

#endif
