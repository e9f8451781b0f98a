/* Contests, as the engine sees them. */
#include "api/kinds/contests/kind.h"

#include "api/kinds/contests/contests.h"
#include "api/store.h"

enum { JOIN, START, CLOSE, REMOVE, OPEN, REPORT, PLAY };

static const action actions[] = {
    [JOIN] = {"join", NULL, contest_decide_join, contest_apply_join, .caller = BY_JOINING},
    [START] = {"start", NULL, contest_decide_start, contest_apply_start, .caller = BY_CREATOR},
    [CLOSE] = {"close", NULL, contest_decide_close, contest_apply_close, .caller = BY_CREATOR},
    [REMOVE] = {"remove", contest_remove_fields, contest_decide_remove, contest_apply_remove,
                .caller = BY_CREATOR},
    [OPEN] = {"open", .apply = contest_apply_open, .caller = BY_ENGINE},
    [REPORT] = {"report", NULL, contest_decide_report, contest_apply_report, .caller = BY_ENGINE},
    [PLAY] = {"play", NULL, contest_decide_play, contest_apply_play, .caller = BY_ENGINE},
    {0},
};

static deadline next_deadline(const void *state) {
    const contest_state *contest = state;
    if (contest->status == CONTEST_WAITING && contest->opens_at < contest->closes_at) {
        return (deadline){&actions[OPEN], contest->opens_at};
    }
    bool will_close = contest->status != CONTEST_CLOSED && contest->closes_at != NEVER &&
                      !is_daily_parent(&contest->setup);
    return (deadline){will_close ? &actions[CLOSE] : NULL, contest->closes_at};
}

static const action *parent_action(const action *requested) {
    if (requested == &actions[JOIN]) {
        return &actions[PLAY];
    }
    return requested == &actions[CLOSE] ? requested : NULL;
}

static const contest_host host = {
    .source = contest_source,
    .schedule = contest_schedule_of,
    .find_place = contest_find_place,
    .report = &actions[REPORT],
    .next_unsettled = contest_next_unsettled,
    .round_for = contest_round_for,
    .put_round = contest_put_round,
    .parent_action = parent_action,
};

/* A board that needs no guess can take long to find. */
static size_t create_work(const call *request) {
    (void)request;
    return SIZE_MAX;
}

/* However many have joined, a contest shows only its leaders. */
static size_t size(const void *state) {
    (void)state;
    return SHORT_WORK / 10;
}

/* The seat is never taken, so the creator always sees the code. */
static const seats *seats_of(const void *state) {
    const contest_state *contest = state;
    return &contest->setup.seats;
}

static bool may_look_back(const void *state, problem *fault) {
    (void)state;
    return refuse(fault, PROBLEM_INVALID, "version",
                  "a contest shows no past version; leave version out, or read its history");
}

const kind contests_kind = {
    .name = "contests",
    .create = {"create", contest_create_fields, contest_decide_create, .work = create_work},
    .start = contest_start,
    .destroy = contest_destroy,
    .actions = actions,
    .queries = contest_queries,
    .describe = contest_describe,
    .large_members = {"leaders"},
    .formats = contest_formats,
    .size = size,
    .revert = contest_revert,
    .may_look_back = may_look_back,
    .seats = seats_of,
    .next_deadline = next_deadline,
    .hosts_contests = &host,
    .lacks_undo = true,
    .kept_from = contest_kept_from,
    .first_version = contest_first_version,
};
