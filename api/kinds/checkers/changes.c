/* Applies stored entries to a game and its clocks, and takes them back. */
#include <string.h>

#include "api/kinds/checkers/checkers.h"

/* An inverse. Every change starts from a game that is not over, so this is enough to get back. */
typedef struct {
    size_t plies;
    int64_t clocks[CHECKERS_SIDES];
    int64_t changed_at;
    bool has_guest, has_draw_offer;
    pz_checkers_side offered_by;
} bookmark;

static bookmark bookmark_of(const checkers_state *match) {
    return (bookmark){pz_checkers_plies(match->game),
                      {match->clocks[PZ_CHECKERS_TOP], match->clocks[PZ_CHECKERS_BOTTOM]},
                      match->changed_at,
                      match->seats.has_guest,
                      match->has_draw_offer,
                      match->offered_by};
}

static void go_back(checkers_state *match, const bookmark *mark) {
    while ((pz_checkers_is_over(match->game) || pz_checkers_plies(match->game) > mark->plies) &&
           pz_checkers_take_back(match->game)) {
    }
    memcpy(match->clocks, mark->clocks, sizeof match->clocks);
    match->changed_at = mark->changed_at;
    match->seats.has_guest = mark->has_guest;
    match->has_draw_offer = mark->has_draw_offer;
    match->offered_by = mark->offered_by;
    if (checkers_is_waiting(match)) {
        checkers_set_name(match, checkers_side_of(match, VIEWER_GUEST), pz_span_of(""));
    }
}

pz_status checkers_revert(void *state, decoder *inverse) {
    bookmark mark;
    pz_span bytes = take_bytes(inverse, sizeof mark);
    if (inverse->failed) {
        return PZ_INVALID;
    }
    memcpy(&mark, bytes.data, sizeof mark);
    go_back(state, &mark);
    return PZ_OK;
}

void checkers_set_name(checkers_state *match, pz_checkers_side side, pz_span name) {
    memcpy(match->names[side], name.data, name.size);
    match->names[side][name.size] = '\0';
}

/* Every change brings the running clock up to date, so a reply shows it as of `updated_at`. */
static void charge_clock(checkers_state *match, int64_t now) {
    if (checkers_clock_runs(match)) {
        int64_t *left = &match->clocks[checkers_turn(match)];
        int64_t spent = now > match->changed_at ? now - match->changed_at : 0;
        *left = spent < *left ? *left - spent : 0;
    }
    match->changed_at = now;
}

/* Reads the rest of a payload that `side` has begun, and does what it says. */
typedef pz_status effect(checkers_state *match, pz_checkers_side side, change *entry);

static pz_status join(checkers_state *match, pz_checkers_side side, change *entry) {
    seats given = take_seats(&entry->payload);
    pz_span name = checkers_take_name(&entry->payload);
    if (entry->payload.failed || !given.has_guest ||
        side != checkers_side_of(match, VIEWER_GUEST)) {
        return PZ_INVALID;
    }
    match->seats = given;
    checkers_set_name(match, side, name);
    return PZ_OK;
}

static pz_status apply(checkers_state *match, change *entry, effect *happen) {
    decoder *in = &entry->payload;
    pz_checkers_side side = checkers_take_side(in);
    if (in->failed || pz_checkers_is_over(match->game) ||
        checkers_is_waiting(match) != (happen == join)) {
        return PZ_INVALID;
    }
    bookmark before = bookmark_of(match);
    charge_clock(match, entry->at);
    pz_status status = happen(match, side, entry);
    if (status == PZ_OK && (in->failed || in->rest.size)) {
        status = PZ_INVALID;
    }
    if (status != PZ_OK) {
        go_back(match, &before);
    } else if (entry->inverse) {
        pz_text_add_span(entry->inverse, (pz_span){(const char *)&before, sizeof before});
    }
    return status;
}

static pz_status play_path(checkers_state *match, decoder *in, bool waives_draws) {
    const pz_checkers_move *move = checkers_take_path(in, pz_checkers_legal_moves(match->game));
    if (!move) {
        return PZ_INVALID;
    }
    return waives_draws ? pz_checkers_play_without_draws(match->game, move, NULL)
                        : pz_checkers_play(match->game, move, NULL);
}

pz_status checkers_apply_answer(checkers_state *match, decoder *in) {
    bool is_due = match->settings.opponent == OPPONENT_COMPUTER &&
                  !pz_checkers_is_over(match->game) &&
                  checkers_turn(match) != match->settings.creator_side;
    pz_status status = is_due ? play_path(match, in, false) : PZ_OK;
    return status == PZ_OK && in->rest.size ? PZ_INVALID : status;
}

static void report_played(const pz_checkers_game *game, size_t first, const extras *reply) {
    pz_checkers_move played[2];
    size_t count = pz_checkers_plies(game) - first;
    for (size_t i = 0; i < count; i++) {
        played[i] = pz_checkers_move_at(game, first + i);
    }
    if (reply->members) {
        checkers_write_moves(pz_checkers_current_position(game)->size, played, count, "played",
                             reply->members);
    }
    if (reply->note) {
        checkers_list_moves("played", played, count, reply->note);
    }
}

static pz_status move(checkers_state *match, pz_checkers_side side, change *entry) {
    size_t first = pz_checkers_plies(match->game);
    bool waives_draws = take_unsigned(&entry->payload, true);
    pz_status status =
        side == checkers_turn(match) ? play_path(match, &entry->payload, waives_draws) : PZ_INVALID;
    if (status == PZ_OK) {
        status = checkers_apply_answer(match, &entry->payload);
    }
    if (status == PZ_OK) {
        match->clocks[side] += match->settings.increment_ms;
        match->has_draw_offer = false;
        report_played(match->game, first, &entry->reply);
    }
    return status;
}

static pz_status end(checkers_state *match, pz_checkers_reason reason, pz_checkers_side loser) {
    match->has_draw_offer = false;
    return pz_checkers_end(match->game, reason, loser, NULL);
}

static pz_status resign(checkers_state *match, pz_checkers_side side, change *entry) {
    (void)entry;
    return end(match, PZ_CHECKERS_RESIGNATION, side);
}

static pz_status draw(checkers_state *match, pz_checkers_side side, change *entry) {
    if (take_unsigned(&entry->payload, true)) {
        return end(match, PZ_CHECKERS_AGREEMENT, side);
    }
    match->has_draw_offer = true;
    match->offered_by = side;
    return PZ_OK;
}

static pz_status time_out(checkers_state *match, pz_checkers_side side, change *entry) {
    (void)entry;
    bool is_possible = checkers_clock_runs(match) && side == checkers_turn(match);
    return is_possible ? end(match, PZ_CHECKERS_TIME, side) : PZ_INVALID;
}

pz_status checkers_apply_join(void *state, change *entry) {
    return apply(state, entry, join);
}

pz_status checkers_apply_move(void *state, change *entry) {
    return apply(state, entry, move);
}

pz_status checkers_apply_resign(void *state, change *entry) {
    return apply(state, entry, resign);
}

pz_status checkers_apply_draw(void *state, change *entry) {
    return apply(state, entry, draw);
}

pz_status checkers_apply_timeout(void *state, change *entry) {
    return apply(state, entry, time_out);
}
