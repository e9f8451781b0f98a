/* When a contest opens, closes and expires, and which games it must still read after the close. */
#include <string.h>

#include "api/base/time.h"
#include "api/kinds/contests/contests.h"
#include "api/store.h"

/* Time for every racer to hear of the start. Stored races depend on it. */
enum { COUNTDOWN_MS = 3000 };

int64_t contest_round_at(const contest_state *daily, int64_t now) {
    int64_t today = now / MILLISECONDS_A_DAY;
    return daily->status != CONTEST_CLOSED && today > daily->round ? today : daily->round;
}

void contest_move_to_round(contest_state *daily, int64_t now) {
    daily->round = contest_round_at(daily, now);
    contest_open_at(daily, daily->round * MILLISECONDS_A_DAY);
}

static void close_by(contest_state *contest, int64_t at) {
    if (at < contest->closes_at) {
        contest->closes_at = at;
    }
}

uint32_t contest_next_unsettled(const void *state, uint32_t entrant, session_key *game) {
    const contest_state *contest = state;
    uint32_t last = contest->status == CONTEST_CLOSED ? pz_standings_added(contest->standings) : 0;
    for (uint32_t next = 1 + (entrant > contest->settled ? entrant : contest->settled);
         next <= last; next++) {
        pz_entrant each = pz_standings_entrant(contest->standings, next);
        if (each.result.status == PZ_RESULT_PLAYING && !each.is_removed) {
            memcpy(game->bytes, each.key, sizeof game->bytes);
            return next;
        }
    }
    return 0;
}

void contest_note_finishers(contest_state *contest, int64_t at) {
    uint32_t count = pz_standings_count(contest->standings);
    if (contest->status == CONTEST_CLOSED) {
        /* So that asking for the next unsettled entrant passes over no finished one again. */
        session_key game;
        uint32_t unsettled = contest_next_unsettled(contest, 0, &game);
        contest->settled = unsettled ? unsettled - 1 : pz_standings_added(contest->standings);
    } else if (contest->setup.mode == MODE_RACE && contest->status == CONTEST_OPEN && count > 0 &&
               pz_standings_finished(contest->standings) == count) {
        close_by(contest, at); /* the deadline does the rest */
    }
}

decision contest_decide_start(const call *request, proposal *out) {
    const contest_state *contest = request->state;
    if (contest->setup.mode != MODE_RACE) {
        return refuse(request->fault, PROBLEM_INVALID, NULL,
                      "only a race is started, and this contest's mode is %s, so it opened by "
                      "itself",
                      contest_mode_name(contest->setup.mode));
    }
    if (contest->status == CONTEST_CLOSED) {
        return refuse(request->fault, PROBLEM_CLOSED, NULL,
                      "this race has closed; create a new one");
    }
    if (contest->opens_at != NEVER) {
        return UNCHANGED;
    }
    if (out->at + COUNTDOWN_MS >= contest->closes_at) {
        return refuse(request->fault, PROBLEM_CLOSED, NULL,
                      "this race would close before its countdown ends; create a new one");
    }
    return CHANGED;
}

pz_status contest_apply_start(void *state, change *entry) {
    contest_state *contest = state;
    if (contest->status != CONTEST_WAITING || contest->opens_at != NEVER) {
        return PZ_INVALID;
    }
    contest_begin_inverse(contest, entry);
    contest_open_at(contest, entry->at + COUNTDOWN_MS);
    return PZ_OK;
}

pz_status contest_apply_open(void *state, change *entry) {
    contest_state *contest = state;
    if (contest->status != CONTEST_WAITING || contest->opens_at == NEVER) {
        return PZ_INVALID;
    }
    contest_begin_inverse(contest, entry);
    contest->status = CONTEST_OPEN;
    contest_note_finishers(contest, entry->at);
    return PZ_OK;
}

decision contest_decide_close(const call *request, proposal *out) {
    (void)out;
    const contest_state *contest = request->state;
    return contest->status == CONTEST_CLOSED ? UNCHANGED : CHANGED;
}

pz_status contest_apply_close(void *state, change *entry) {
    contest_state *contest = state;
    if (contest->status == CONTEST_CLOSED) {
        return PZ_INVALID;
    }
    contest_begin_inverse(contest, entry);
    if (is_daily_parent(&contest->setup)) {
        contest_move_to_round(contest, entry->at);
    }
    contest->status = CONTEST_CLOSED;
    close_by(contest, entry->at);
    contest_note_finishers(contest, entry->at);
    return PZ_OK;
}

contest_schedule contest_schedule_of(const void *state) {
    const contest_state *contest = state;
    return (contest_schedule){contest->opens_at, contest->closes_at,
                              contest->setup.mode == MODE_RACE, contest->setup.round};
}

int64_t contest_kept_from(const void *state) {
    const contest_state *contest = state;
    if (is_daily_parent(&contest->setup) && contest->status != CONTEST_CLOSED) {
        /* Through the whole next round, so a daily that is played each day outlasts any ttl. */
        return contest->closes_at + MILLISECONDS_A_DAY;
    }
    return contest->closes_at == NEVER ? 0 : contest->closes_at;
}
