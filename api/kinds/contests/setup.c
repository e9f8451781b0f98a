/* A contest's first entry, and the state that begins with it. */
#include <string.h>

#include "api/base/time.h"
#include "api/kinds/contests/contests.h"
#include "api/kinds/mazes/kind.h"
#include "api/kinds/mines/kind.h"
#include "api/store.h"

const kind *contest_game_at(size_t index) {
    static const kind *const games[] = {&mines_kind, &mazes_kind};
    return index < PZ_COUNT(games) ? games[index] : NULL;
}

const char *contest_mode_name(size_t index) {
    static const char *const names[] = {
        [MODE_ANYTIME] = "anytime", [MODE_RACE] = "race", [MODE_DAILY] = "daily"};
    return index < PZ_COUNT(names) ? names[index] : NULL;
}

const char *contest_ranking_name(size_t index) {
    static const char *const names[] = {[PZ_RANK_BY_TIME] = "time", [PZ_RANK_BY_MOVES] = "moves"};
    return index < PZ_COUNT(names) ? names[index] : NULL;
}

const char *contest_entry_name(size_t index) {
    static const char *const names[] = {[ENTRY_BY_CODE] = "code", [ENTRY_BY_KEY] = "key"};
    return index < PZ_COUNT(names) ? names[index] : NULL;
}

/* A round is stored as one more than its number, and a time that was not given as 0. */
void contest_put_setup(pz_text *out, const contest_setup *setup) {
    put_span(out, pz_span_of(setup->game->name));
    put_unsigned(out, setup->mode);
    put_unsigned(out, setup->rank_by);
    put_unsigned(out, setup->entry);
    put_unsigned(out, setup->max_entrants);
    put_seats(out, &setup->seats);
    put_span(out, setup->title);
    put_span(out, setup->settings);
    put_span(out, setup->puzzle);
    put_unsigned(out, (uint64_t)(setup->first_round + 1));
    put_unsigned(out, (uint64_t)(setup->round + 1));
    put_unsigned(out, setup->closes_at == NEVER ? 0 : (uint64_t)setup->closes_at);
}

static const kind *game_named(pz_span name) {
    size_t index = 0;
    while (contest_game_at(index) && !pz_span_is(name, contest_game_at(index)->name)) {
        index++;
    }
    return contest_game_at(index);
}

static bool is_consistent(const contest_setup *setup) {
    return setup->game && !setup->seats.has_guest &&
           (setup->mode == MODE_DAILY) == (setup->first_round != NO_ROUND) &&
           (setup->round == NO_ROUND ||
            (setup->mode == MODE_DAILY && setup->round >= setup->first_round)) &&
           is_daily_parent(setup) == (setup->puzzle.size == 0);
}

static bool take_setup(decoder *in, contest_setup *setup) {
    setup->game = game_named(take_span(in));
    setup->mode = (contest_mode)take_unsigned(in, MODE_DAILY);
    setup->rank_by = (pz_rank_by)take_unsigned(in, PZ_RANK_BY_MOVES);
    setup->entry = (contest_entry)take_unsigned(in, ENTRY_BY_KEY);
    setup->max_entrants = (uint32_t)take_unsigned(in, MAX_ENTRANTS);
    setup->seats = take_seats(in);
    setup->title = take_span(in);
    setup->settings = take_span(in);
    setup->puzzle = take_span(in);
    setup->first_round = (int64_t)take_unsigned(in, LAST_DAY) - 1;
    setup->round = (int64_t)take_unsigned(in, LAST_DAY) - 1;
    int64_t closes_at = (int64_t)take_unsigned(in, (uint64_t)(LAST_DAY + 1) * MILLISECONDS_A_DAY);
    setup->closes_at = closes_at ? closes_at : NEVER;
    return !in->failed && is_consistent(setup);
}

void contest_open_at(contest_state *contest, int64_t at) {
    contest->opens_at = at;
    contest->closes_at =
        contest->setup.closes_at == NEVER ? at + MILLISECONDS_A_DAY : contest->setup.closes_at;
}

static void set_schedule(contest_state *contest, int64_t created_at) {
    const contest_setup *setup = &contest->setup;
    contest->round = is_daily_parent(setup) ? setup->first_round : setup->round;
    contest->closes_at = setup->closes_at;
    if (setup->mode == MODE_RACE) {
        contest->status = CONTEST_WAITING;
        contest->opens_at = NEVER;
    } else {
        contest->status = CONTEST_OPEN;
        contest_open_at(contest, setup->mode == MODE_DAILY ? contest->round * MILLISECONDS_A_DAY
                                                           : created_at);
    }
}

static pz_status fill(contest_state *contest, const change *entry) {
    pz_span stored = entry->payload.rest;
    contest->setup_bytes = pz_allocate(contest->memory, stored.size, 1);
    if (!contest->setup_bytes) {
        return PZ_NO_MEMORY;
    }
    decoder in = {{memcpy(contest->setup_bytes, stored.data, stored.size), stored.size}};
    if (!take_setup(&in, &contest->setup)) {
        return PZ_INVALID;
    }
    set_schedule(contest, entry->at);
    contest->standings = pz_standings_create(contest->memory, contest->setup.rank_by);
    return contest->standings ? PZ_OK : PZ_NO_MEMORY;
}

pz_status contest_start(pz_allocator *memory, change *entry, void **state) {
    if (entry->payload.rest.size == 0) {
        return PZ_INVALID;
    }
    contest_state *contest = pz_allocate(memory, 1, sizeof *contest);
    if (!contest) {
        return PZ_NO_MEMORY;
    }
    contest->memory = memory;
    pz_status status = fill(contest, entry);
    if (status != PZ_OK) {
        contest_destroy(contest);
        return status;
    }
    *state = contest;
    return PZ_OK;
}

void contest_destroy(void *state) {
    contest_state *contest = state;
    pz_standings_destroy(contest->standings);
    pz_free(contest->memory, contest->setup_bytes);
    pz_free(contest->memory, contest);
}
