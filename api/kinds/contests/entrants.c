/* Who is in a contest: joining, which claims a place for a game's key, and removing. */
#include <inttypes.h>

#include "api/http/player_name.h"
#include "api/kinds/contests/contests.h"
#include "api/store.h"

static bool has_key_to_enter(const call *request) {
    const contest_state *contest = request->state;
    if (contest->setup.entry == ENTRY_BY_CODE || request->key == KEY_API) {
        return true;
    }
    if (request->key == KEY_NONE) {
        return refuse(request->fault, PROBLEM_UNAUTHORIZED, NULL,
                      "this contest's entry is key, so joining needs an API key; send "
                      "Authorization: Bearer KEY");
    }
    return refuse(request->fault, PROBLEM_FORBIDDEN, NULL,
                  "this contest's entry is key, so joining needs an API key, %s",
                  request->key == KEY_APP ? "not an app key; join from the app's backend"
                                          : "and this server has none (--api-key-file)");
}

bool contest_find_place(const call *request, contest_place *out) {
    const contest_state *contest = request->state;
    *out = (contest_place){contest->setup.game, contest->setup.puzzle,
                           pz_standings_find(contest->standings, request->seats->guest.bytes)};
    return has_key_to_enter(request);
}

static bool takes_entrants(const contest_state *contest, problem *fault) {
    if (contest->status == CONTEST_CLOSED) {
        return refuse(fault, PROBLEM_CLOSED, NULL,
                      "this contest has closed, and takes no more entrants");
    }
    if (contest->setup.mode == MODE_RACE && contest->opens_at != NEVER) {
        return refuse(fault, PROBLEM_CLOSED, NULL,
                      "this race has started, and takes no more entrants");
    }
    /* A removed entrant frees a place but not a number, which bounds the log and the memory. */
    bool has_place = pz_standings_count(contest->standings) < contest->setup.max_entrants &&
                     pz_standings_added(contest->standings) < MAX_ENTRANTS;
    return has_place ||
           refuse(fault, PROBLEM_FULL, NULL, "this contest is full: max_entrants is %" PRIu32,
                  contest->setup.max_entrants);
}

decision contest_decide_join(const call *request, proposal *out) {
    const join_args *args = request->args;
    if (!takes_entrants(request->state, request->fault)) {
        return REFUSED;
    }
    pz_text_add_span(out->payload, (pz_span){(const char *)request->seats->guest.bytes, KEY_SIZE});
    put_span(out->payload, args->name.text);
    return CHANGED;
}

pz_status contest_apply_join(void *state, change *entry) {
    contest_state *contest = state;
    pz_span game = take_bytes(&entry->payload, KEY_SIZE);
    pz_span name = take_span(&entry->payload);
    if (entry->payload.failed || name.size > MAX_NAME_SIZE) {
        return PZ_INVALID;
    }
    contest_begin_inverse(contest, entry);
    return pz_standings_add(contest->standings, (const uint8_t *)game.data, name);
}

typedef struct {
    value entrant;
} remove_args;

const field contest_remove_fields[] = {
    {"entrant", FIELD_INT, offsetof(remove_args, entrant), .required = true, .in_history = true,
     .min = 1, .max = MAX_ENTRANTS},
    {0},
};

decision contest_decide_remove(const call *request, proposal *out) {
    const contest_state *contest = request->state;
    uint32_t entrant = (uint32_t)((const remove_args *)request->args)->entrant.integer;
    if (entrant > pz_standings_added(contest->standings)) {
        return refuse(request->fault, PROBLEM_INVALID, "entrant",
                      "entrant is %" PRIu32 ", but no one has that number; the standings list them",
                      entrant);
    }
    if (pz_standings_entrant(contest->standings, entrant).is_removed) {
        return UNCHANGED;
    }
    put_unsigned(out->payload, entrant);
    return CHANGED;
}

uint32_t contest_take_entrant(const contest_state *contest, decoder *in) {
    uint32_t entrant = (uint32_t)take_unsigned(in, pz_standings_added(contest->standings));
    in->failed |= entrant == 0;
    return entrant;
}

pz_status contest_apply_remove(void *state, change *entry) {
    contest_state *contest = state;
    uint32_t entrant = contest_take_entrant(contest, &entry->payload);
    if (entry->payload.failed) {
        return PZ_INVALID;
    }
    contest_begin_inverse(contest, entry);
    contest_keep_entrant(contest, entrant, entry);
    pz_standings_set_removed(contest->standings, entrant, true);
    contest_note_finishers(contest, entry->at);
    return PZ_OK;
}
