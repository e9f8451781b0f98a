/* POST /contests: checks the fields, and writes the first entry with its puzzle. */
#include <inttypes.h>
#include <sodium.h>

#include "api/base/time.h"
#include "api/http/player_name.h"
#include "api/kinds/contests/contests.h"
#include "api/store.h"

enum { MAX_TITLE_CHARACTERS = 100 /* a heading's line */ };

/* A year, leap or not. A contest and its games are kept until the close, and an app key, which
 * anyone may hold, must not make sessions that never expire. */
enum { MAX_DAYS_AHEAD = 366 };

typedef struct {
    value game, settings, from, mode, title, rank_by, closes_at, max_entrants, entry;
} create_args;

static const char *game_name(size_t index) {
    const kind *game = contest_game_at(index);
    return game ? game->name : NULL;
}

/* `from` stays out of the history, since that game shows the puzzle. */
const field contest_create_fields[] = {
    {"game", FIELD_CHOICE, offsetof(create_args, game), .in_history = true, .fallback = "mines",
     .choice = game_name},
    {"settings", FIELD_OBJECT, offsetof(create_args, settings)},
    {"from", FIELD_TEXT, offsetof(create_args, from)},
    {"mode", FIELD_CHOICE, offsetof(create_args, mode), .in_history = true, .fallback = "anytime",
     .choice = contest_mode_name},
    {"title", FIELD_TEXT, offsetof(create_args, title), .in_history = true},
    {"rank_by", FIELD_CHOICE, offsetof(create_args, rank_by), .in_history = true,
     .fallback = "time", .choice = contest_ranking_name},
    {"closes_at", FIELD_TEXT, offsetof(create_args, closes_at), .in_history = true, .max = 64},
    {"max_entrants", FIELD_INT, offsetof(create_args, max_entrants), .in_history = true, .min = 1,
     .max = MAX_ENTRANTS},
    {"entry", FIELD_CHOICE, offsetof(create_args, entry), .in_history = true, .fallback = "code",
     .choice = contest_entry_name},
    {0},
};

const value *contest_source(const void *args) {
    const value *from = &((const create_args *)args)->from;
    return from->given ? from : NULL;
}

/* The rules */

static bool read_closing_time(const value *given, int64_t now, contest_setup *setup,
                              problem *fault) {
    if (!given->given) {
        return true;
    }
    if (setup->mode == MODE_DAILY) {
        return refuse(fault, PROBLEM_INVALID, "closes_at",
                      "each round of a daily closes at midnight UTC; leave closes_at out");
    }
    if (!time_read(given->text, &setup->closes_at)) {
        return refuse(fault, PROBLEM_INVALID, "closes_at",
                      "closes_at is \"%.*s\", but must be a time with its zone, like "
                      "2030-01-31T18:00:00Z",
                      quoted_size(given->text), given->text.data);
    }
    if (setup->closes_at - now > (int64_t)MAX_DAYS_AHEAD * MILLISECONDS_A_DAY) {
        return refuse(fault, PROBLEM_INVALID, "closes_at",
                      "closes_at is %s, but may be at most %d days ahead; give an earlier time",
                      given->text.data, MAX_DAYS_AHEAD);
    }
    return setup->closes_at > now ||
           refuse(fault, PROBLEM_INVALID, "closes_at",
                  "closes_at is %s, which has passed; give a time in the future", given->text.data);
}

static bool read_max_entrants(const value *given, contest_setup *setup, problem *fault) {
    uint32_t most = setup->mode == MODE_RACE ? MAX_RACERS : MAX_ENTRANTS;
    setup->max_entrants = given->given ? (uint32_t)given->integer : most;
    return setup->max_entrants <= most ||
           refuse(fault, PROBLEM_INVALID, "max_entrants",
                  "max_entrants is %" PRIu32 ", but a race holds at most %d", setup->max_entrants,
                  MAX_RACERS);
}

static bool check_entry(const call *request, contest_entry entry) {
    return entry == ENTRY_BY_CODE || request->key != SERVER_LACKS_API_KEYS ||
           refuse(request->fault, PROBLEM_INVALID, "entry",
                  "entry is key, but this server has no API keys (--api-key-file), so no one "
                  "could join; use code");
}

static bool read_rules(const call *request, int64_t now, contest_setup *setup) {
    const create_args *args = request->args;
    problem *fault = request->fault;
    *setup = (contest_setup){
        .game = contest_game_at((size_t)args->game.integer),
        .mode = (contest_mode)args->mode.integer,
        .rank_by = (pz_rank_by)args->rank_by.integer,
        .entry = (contest_entry)args->entry.integer,
        .seats = *request->seats,
        .title = args->title.text,
        .first_round = args->mode.integer == MODE_DAILY ? now / MILLISECONDS_A_DAY : NO_ROUND,
        .round = NO_ROUND,
        .closes_at = NEVER,
    };
    return (!args->title.given ||
            label_is_valid("title", args->title.text, MAX_TITLE_CHARACTERS, fault)) &&
           read_closing_time(&args->closes_at, now, setup, fault) &&
           read_max_entrants(&args->max_entrants, setup, fault) &&
           check_entry(request, setup->entry);
}

/* The puzzle */

static bool had_memory(const pz_text *text, problem *fault) {
    return !text->failed || refuse_for_memory(fault);
}

bool contest_put_with_new_puzzle(const call *request, contest_setup setup, pz_text *payload) {
    unsigned char bits[16];
    char seed[2 * sizeof bits + 1];
    randombytes_buf(bits, sizeof bits);
    sodium_bin2hex(seed, sizeof seed, bits, sizeof bits);
    call inner = {.scratch = request->scratch, .fault = request->fault};
    pz_text puzzle = {.memory = request->scratch};
    bool is_made =
        setup.game->in_contests->put_puzzle(&inner, setup.settings, pz_span_of(seed), &puzzle) &&
        had_memory(&puzzle, request->fault);
    if (is_made) {
        /* A daily's parent keeps no puzzle. It has made one to show that its settings can. */
        setup.puzzle = is_daily_parent(&setup) ? pz_span_of("") : pz_text_span(&puzzle);
        contest_put_setup(payload, &setup);
    }
    pz_text_free(&puzzle);
    return is_made;
}

static bool put_from_settings(const call *request, contest_setup setup, pz_text *payload) {
    const value *given = &((const create_args *)request->args)->settings;
    pz_text settings = {.memory = request->scratch};
    bool is_read =
        contest_read_settings(request, setup.game, given->given ? given->json : NULL, &settings) &&
        had_memory(&settings, request->fault);
    setup.settings = pz_text_span(&settings);
    bool is_put = is_read && (contest_put_with_new_puzzle(request, setup, payload) ||
                              contest_blame_settings(request->fault));
    pz_text_free(&settings);
    return is_put;
}

static bool may_challenge(const call *request) {
    const create_args *args = request->args;
    if (args->game.given || args->settings.given) {
        const char *name = args->game.given ? "game" : "settings";
        return refuse(request->fault, PROBLEM_INVALID, name,
                      "from already says what the puzzle is; give either it or %s", name);
    }
    if (args->mode.integer == MODE_DAILY) {
        return refuse(request->fault, PROBLEM_INVALID, "from",
                      "a daily has a new puzzle each day; give settings in place of from, or "
                      "another mode");
    }
    return (request->source && request->source->in_contests) ||
           refuse(request->fault, PROBLEM_INVALID, "from",
                  "from must be the id of a finished game of minesweeper or of a maze");
}

static bool put_challenge(const call *request, contest_setup setup, pz_text *payload) {
    if (!may_challenge(request)) {
        return false;
    }
    pz_text settings = {.memory = request->scratch};
    pz_text puzzle = {.memory = request->scratch};
    setup.game = request->source;
    bool is_made = setup.game->in_contests->put_challenge(request, &settings, &puzzle) &&
                   had_memory(&settings, request->fault) && had_memory(&puzzle, request->fault);
    if (is_made) {
        setup.settings = pz_text_span(&settings);
        setup.puzzle = pz_text_span(&puzzle);
        contest_put_setup(payload, &setup);
    }
    pz_text_free(&settings);
    pz_text_free(&puzzle);
    return is_made;
}

decision contest_decide_create(const call *request, proposal *out) {
    contest_setup setup;
    bool is_put = read_rules(request, out->at, &setup) &&
                  (contest_source(request->args) ? put_challenge(request, setup, out->payload)
                                                 : put_from_settings(request, setup, out->payload));
    return is_put ? CHANGED : REFUSED;
}
