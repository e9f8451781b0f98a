/* Payloads are stored, so their layout is fixed:
 *     first entry    the contest's key (span), the entrant, whether it is a race, the round
 * (signed), and the times schedule       the times: when it opens and when it closes (signed) close
 * nothing */
#include "api/engine/sessions/entrance.h"

#include <string.h>

#include "api/base/time.h"

static void put_times(pz_text *out, const contest_schedule *schedule) {
    put_signed(out, schedule->opens_at);
    put_signed(out, schedule->closes_at);
}

static int64_t take_time(decoder *in) {
    int64_t taken = take_signed(in);
    in->failed |= taken != NEVER && (taken < 0 || taken / MILLISECONDS_A_DAY > LAST_DAY);
    return taken;
}

static void take_times(decoder *in, contest_schedule *schedule) {
    schedule->opens_at = take_time(in);
    schedule->closes_at = take_time(in);
}

void put_entrance(pz_text *out, const entrance *given) {
    put_span(out, (pz_span){(const char *)given->contest.bytes, KEY_SIZE});
    put_unsigned(out, given->entrant);
    put_unsigned(out, given->schedule.is_race);
    put_signed(out, given->schedule.round);
    put_times(out, &given->schedule);
}

entrance take_entrance(decoder *in) {
    entrance taken = {0};
    pz_span contest = take_span(in);
    taken.entrant = (uint32_t)take_unsigned(in, UINT32_MAX);
    taken.schedule.is_race = take_unsigned(in, 1);
    taken.schedule.round = take_signed(in);
    take_times(in, &taken.schedule);
    in->failed |= contest.size != KEY_SIZE || taken.schedule.round < NO_ROUND ||
                  taken.schedule.round > LAST_DAY;
    if (!in->failed) {
        memcpy(taken.contest.bytes, contest.data, KEY_SIZE);
    }
    return taken;
}

entrant_rules rules_for(const entrance *given) {
    bool has_common_start = given->schedule.is_race && given->schedule.opens_at != NEVER;
    return (entrant_rules){!given->is_closed, has_common_start ? given->schedule.opens_at : 0};
}

int64_t entrance_kept_from(const entrance *given, int64_t changed_at) {
    /* A race that waits may start at any time, and then lasts a day. */
    return given->schedule.closes_at == NEVER ? changed_at + MILLISECONDS_A_DAY
                                              : given->schedule.closes_at;
}

static decision decide_schedule(const call *request, proposal *out) {
    put_times(out->payload, request->args);
    return CHANGED;
}

static pz_status apply_schedule(void *state, change *entry) {
    take_times(&entry->payload, &((entrance *)state)->schedule);
    return entry->payload.failed ? PZ_INVALID : PZ_OK;
}

static pz_status apply_close(void *state, change *entry) {
    (void)entry;
    ((entrance *)state)->is_closed = true;
    return PZ_OK;
}

const action entrance_actions[] = {
    [LEARN_SCHEDULE] = {"schedule", NULL, decide_schedule, apply_schedule, .not_a_move = true,
                        .caller = BY_ENGINE},
    [CLOSE_ENTRANCE] = {"close", .apply = apply_close, .not_a_move = true, .caller = BY_ENGINE},
    {0},
};

void describe_entrance(const entrance *given, pz_text *out) {
    if (!given) {
        json_null(out, "contest");
        return;
    }
    char watch_id[WATCH_ID_SIZE + 1];
    spell_watch_id(&given->contest, watch_id);
    json_begin_object(out, "contest");
    json_string(out, "watch_id", watch_id);
    json_integer(out, "entrant", given->entrant);
    int64_t round = given->schedule.round;
    json_string(out, "round", round == NO_ROUND ? NULL : date_of(round));
    json_end_object(out);
}
