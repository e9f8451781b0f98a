/* POST /checkers: a game from a request's fields, and the state from what was stored of them. */
#include "api/kinds/checkers/checkers.h"

typedef struct {
    value size, piece_rows, fen, opponent, side, level, name, seed, clock_ms, increment_ms;
} create_args;

enum { RANDOM_SIDE = CHECKERS_SIDES };

static const char *side_choice(size_t index) {
    static const char *const names[] = {"top", "bottom", "random"};
    return index < PZ_COUNT(names) ? names[index] : NULL;
}

const field checkers_create_fields[] = {
    CHECKERS_SIZE_FIELD(create_args),
    {"piece_rows", FIELD_INT, offsetof(create_args, piece_rows), .in_history = true, .min = 1,
     .max = PZ_CHECKERS_MAX_SIZE / 2.0 - 1},
    {"fen", FIELD_TEXT, offsetof(create_args, fen), .max = MAX_FEN_SIZE},
    {"opponent", FIELD_CHOICE, offsetof(create_args, opponent), .in_history = true,
     .fallback = "computer", .choice = checkers_opponent_name},
    {"side", FIELD_CHOICE, offsetof(create_args, side), .in_history = true, .fallback = "top",
     .choice = side_choice},
    CHECKERS_LEVEL_FIELD(create_args, "5"),
    PLAYER_NAME_FIELD(create_args),
    {"seed", FIELD_SEED, offsetof(create_args, seed), .max = MAX_SEED_SIZE},
    {"clock_ms", FIELD_INT, offsetof(create_args, clock_ms), .in_history = true, .min = 1,
     .max = MAX_CLOCK_MS},
    {"increment_ms", FIELD_INT, offsetof(create_args, increment_ms), .in_history = true,
     .max = MAX_CLOCK_MS},
    {0},
};

static bool read_position(const create_args *args, pz_checkers_position *start, problem *fault) {
    if (args->fen.given && args->piece_rows.given) {
        return refuse(fault, PROBLEM_INVALID, "piece_rows",
                      "fen already says where the pieces stand; give either it or piece_rows");
    }
    if (args->fen.given) {
        return checkers_read_fen(&args->size, &args->fen, start, fault);
    }
    unsigned size = (unsigned)args->size.integer;
    unsigned rows = args->piece_rows.given ? (unsigned)args->piece_rows.integer
                                           : pz_checkers_default_piece_rows(size);
    pz_error error;
    return checkers_check_size(&args->size, fault) &&
           succeeded(fault, pz_checkers_set_up(size, rows, start, &error), "piece_rows", &error);
}

static bool check_clock(const create_args *args, problem *fault) {
    if (args->clock_ms.given && args->opponent.integer != OPPONENT_HUMAN) {
        return refuse(fault, PROBLEM_INVALID, "clock_ms",
                      "only a game between two people has a clock; set opponent to human, or "
                      "leave clock_ms out");
    }
    return args->clock_ms.given || args->increment_ms.integer == 0 ||
           refuse(fault, PROBLEM_INVALID, "increment_ms",
                  "increment_ms is added to a clock, but there is none; give clock_ms too");
}

static pz_checkers_side creator_side(const create_args *args) {
    if (args->side.integer != RANDOM_SIDE) {
        return (pz_checkers_side)args->side.integer;
    }
    pz_key key = seed_key(args->seed.text, "checkers side");
    pz_rng rng = pz_rng_from_key(&key);
    return (pz_checkers_side)pz_rng_below(&rng, CHECKERS_SIDES);
}

static void read_players(const call *request, checkers_creation *creation) {
    const create_args *args = request->args;
    checkers_settings *settings = &creation->settings;
    *settings = (checkers_settings){(checkers_opponent)args->opponent.integer, creator_side(args),
                                    .clock_ms = args->clock_ms.integer,
                                    .increment_ms = args->increment_ms.integer};
    pz_span *other_name = &creation->names[pz_checkers_opponent(settings->creator_side)];
    creation->names[settings->creator_side] = *other_name = args->name.text;
    if (settings->opponent == OPPONENT_COMPUTER) {
        *other_name = pz_span_of("Computer");
        settings->level = (unsigned)args->level.integer;
        settings->key = seed_key(args->seed.text, "checkers computer");
    } else if (settings->opponent == OPPONENT_HUMAN) {
        *other_name = pz_span_of("");
        creation->seats = *request->seats;
    }
}

static bool open_game(const call *request, const checkers_settings *settings,
                      pz_checkers_game *trial, pz_text *payload) {
    if (settings->opponent == OPPONENT_HUMAN && pz_checkers_is_over(trial)) {
        return refuse(request->fault, PROBLEM_INVALID, "fen",
                      "the side to move has no move, so there is no game to join; give another "
                      "fen");
    }
    return pz_checkers_current_position(trial)->turn == settings->creator_side ||
           checkers_answer(request, settings, trial, payload);
}

decision checkers_decide_create(const call *request, proposal *out) {
    const create_args *args = request->args;
    problem *fault = request->fault;
    checkers_creation creation = {0};
    if (!read_position(args, &creation.start, fault) || !check_clock(args, fault) ||
        !player_name_is_valid(args->name.text, fault)) {
        return REFUSED;
    }
    read_players(request, &creation);
    checkers_put_creation(out->payload, &creation);
    pz_checkers_game *trial = NULL;
    pz_error error;
    pz_status status = pz_checkers_create(request->scratch, &creation.start, &trial, &error);
    bool is_open = succeeded(fault, status, "fen", &error) &&
                   open_game(request, &creation.settings, trial, out->payload);
    pz_checkers_destroy(trial);
    return is_open ? CHANGED : REFUSED;
}

size_t checkers_create_work(const call *request) {
    const create_args *args = request->args;
    bool may_search =
        args->opponent.integer == OPPONENT_COMPUTER && args->side.integer != PZ_CHECKERS_TOP;
    return may_search || args->fen.given ? SEARCH_WORK : 0;
}

void checkers_destroy(void *state) {
    checkers_state *match = state;
    pz_checkers_destroy(match->game);
    pz_free(match->memory, match);
}

pz_status checkers_start(pz_allocator *memory, change *entry, void **state) {
    checkers_creation creation;
    if (!checkers_take_creation(&entry->payload, &creation)) {
        return PZ_INVALID;
    }
    checkers_state *match = pz_allocate(memory, 1, sizeof *match);
    if (!match) {
        return PZ_NO_MEMORY;
    }
    *match = (checkers_state){memory, NULL, creation.settings, creation.seats};
    for (unsigned side = 0; side < CHECKERS_SIDES; side++) {
        checkers_set_name(match, side, creation.names[side]);
        match->clocks[side] = creation.settings.clock_ms;
    }
    pz_status status = pz_checkers_create(memory, &creation.start, &match->game, NULL);
    if (status == PZ_OK) {
        status = checkers_apply_answer(match, &entry->payload);
    }
    if (status != PZ_OK) {
        checkers_destroy(match);
        return status;
    }
    if (creation.games_in_file && entry->reply.members) {
        json_integer(entry->reply.members, "games", (int64_t)creation.games_in_file);
    }
    *state = match;
    return PZ_OK;
}
