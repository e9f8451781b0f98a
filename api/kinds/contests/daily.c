/* A daily's parent, which holds the settings and knows which round it is.
 *
 * Each round is a contest with a log of its own, begun by the first request of its day. So nothing
 * has to happen at midnight, and no log grows with the days but this one, by an entry a day. */
#include "api/base/time.h"
#include "api/kinds/contests/contests.h"
#include "api/store.h"

/* More than a round can use: a join, two reports and a removal for each entrant, and the close. */
enum { VERSIONS_A_ROUND = 10 * MAX_ENTRANTS };

static bool refuse_round(int64_t round, problem *fault) {
    return refuse(fault, PROBLEM_NOT_FOUND, "round",
                  "this daily has no round of %s: no one came that day, or it has expired",
                  date_of(round));
}

static bool read_round(const contest_state *daily, pz_span date, int64_t now, int64_t *round,
                       problem *fault) {
    if (!date_read(date, round)) {
        return refuse(fault, PROBLEM_INVALID, "round",
                      "round is \"%.*s\", but must be a date like 2030-01-31", quoted_size(date),
                      date.data);
    }
    int64_t latest = contest_round_at(daily, now);
    if (*round > latest) {
        return refuse(fault, PROBLEM_NOT_FOUND, "round",
                      "round is %s, but this daily's latest round is %s", date.data,
                      date_of(latest));
    }
    return *round >= daily->setup.first_round || refuse_round(*round, fault);
}

int64_t contest_round_for(const call *request, const query *asked, int64_t now) {
    const contest_state *contest = request->state;
    const value *date = asked ? &((const standings_args *)request->args)->round : NULL;
    bool is_given = date && date->given;
    if (is_given && contest->setup.mode != MODE_DAILY) {
        refuse(request->fault, PROBLEM_INVALID, "round",
               "only a daily has rounds, and this contest's mode is %s; leave round out",
               contest_mode_name(contest->setup.mode));
    }
    if (!is_daily_parent(&contest->setup)) {
        return NO_ROUND;
    }
    int64_t round = contest_round_at(contest, now);
    return !is_given || read_round(contest, date->text, now, &round, request->fault) ? round
                                                                                     : NO_ROUND;
}

bool contest_put_round(const call *request, int64_t round, int64_t now, pz_text *payload) {
    const contest_state *daily = request->state;
    if (round != contest_round_at(daily, now)) {
        return refuse_round(round, request->fault);
    }
    contest_setup setup = daily->setup;
    setup.round = round;
    /* The round of a daily that was closed before anyone came that day closes as it begins. */
    setup.closes_at = daily->status == CONTEST_CLOSED ? daily->closes_at : NEVER;
    return contest_put_with_new_puzzle(request, setup, payload);
}

decision contest_decide_play(const call *request, proposal *out) {
    const contest_state *daily = request->state;
    return contest_round_at(daily, out->at) > daily->round ? CHANGED : UNCHANGED;
}

pz_status contest_apply_play(void *state, change *entry) {
    contest_state *daily = state;
    if (!is_daily_parent(&daily->setup) || daily->status == CONTEST_CLOSED) {
        return PZ_INVALID;
    }
    contest_begin_inverse(daily, entry);
    contest_move_to_round(daily, entry->at);
    return PZ_OK;
}

uint64_t contest_first_version(const void *state) {
    const contest_setup *setup = &((const contest_state *)state)->setup;
    return setup->round == NO_ROUND
               ? 0
               : (uint64_t)(setup->round - setup->first_round) * VERSIONS_A_ROUND;
}
