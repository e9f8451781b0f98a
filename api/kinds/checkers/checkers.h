/* What the files of the checkers kind give one another: its state, and how entries are stored. */
#ifndef API_CHECKERS_H
#define API_CHECKERS_H

#include "api/http/player_name.h"
#include "api/kind.h"
#include "core/checkers/computer/computer.h"

/* Stored by number. */
typedef enum { OPPONENT_COMPUTER, OPPONENT_HUMAN, OPPONENT_SELF } checkers_opponent;

enum {
    CHECKERS_SIDES = 2,
    /* A king on every square of the largest board, with room for spaces. */
    MAX_FEN_SIZE = 2048,
    /* The assumed cost of any search: enough to send it to a worker. */
    SEARCH_WORK = 10 * SHORT_WORK,
};

/* Thirty days: enough for a game by post. */
#define MAX_CLOCK_MS INT64_C(2592000000)

/* `type` is an arguments struct with a member of that name. */
#define CHECKERS_SIZE_FIELD(type)                                                                  \
    {                                                                                              \
        "size", FIELD_INT, offsetof(type, size), .in_history = true, .fallback = "8",              \
                                                 .min = PZ_CHECKERS_MIN_SIZE,                      \
                                                 .max = PZ_CHECKERS_MAX_SIZE                       \
    }
#define CHECKERS_LEVEL_FIELD(type, usual)                                                          \
    {                                                                                              \
        "level", FIELD_INT, offsetof(type, level), .in_history = true, .fallback = (usual),        \
                                                   .min = 1, .max = PZ_CHECKERS_MAX_LEVEL          \
    }

/* What is settled when a game is created. */
typedef struct {
    checkers_opponent opponent;
    pz_checkers_side creator_side;
    unsigned level;       /* of the computer; 0 in other games */
    pz_key key;           /* from the seed, for the computer's choices */
    int64_t clock_ms;     /* each side's at the start; 0 for no clock */
    int64_t increment_ms; /* added after each move */
} checkers_settings;

typedef struct {
    pz_allocator *memory;
    pz_checkers_game *game;
    checkers_settings settings;
    seats seats; /* against a human */
    /* By side. That of a seat which is still free is empty. */
    char names[CHECKERS_SIDES][MAX_NAME_SIZE + 1];
    int64_t clocks[CHECKERS_SIDES]; /* the time left at `changed_at` */
    int64_t changed_at;
    bool has_draw_offer;
    pz_checkers_side offered_by;
} checkers_state;

static inline bool checkers_is_waiting(const checkers_state *match) {
    return match->settings.opponent == OPPONENT_HUMAN && !match->seats.has_guest;
}

static inline bool checkers_clock_runs(const checkers_state *match) {
    return match->settings.clock_ms && match->seats.has_guest && !pz_checkers_is_over(match->game);
}

static inline pz_checkers_side checkers_turn(const checkers_state *match) {
    return pz_checkers_current_position(match->game)->turn;
}

/* False for a watcher, and where one id moves both sides. */
static inline bool checkers_has_side(const checkers_state *match, viewer who) {
    return who != VIEWER_WATCHER && match->settings.opponent != OPPONENT_SELF;
}

/* The side for which a player acts. */
static inline pz_checkers_side checkers_side_of(const checkers_state *match, viewer who) {
    pz_checkers_side creator_side = match->settings.creator_side;
    if (!checkers_has_side(match, who)) {
        return checkers_turn(match);
    }
    return who == VIEWER_CREATOR ? creator_side : pz_checkers_opponent(creator_side);
}

/* payloads.c */

/* All that a creation stores. */
typedef struct {
    pz_checkers_position start;
    checkers_settings settings;
    pz_span names[CHECKERS_SIDES]; /* each passes `player_name_is_valid`, but that of a free seat */
    size_t games_in_file;          /* 0 unless it is an import */
    seats seats;                   /* against a human */
} checkers_creation;

void checkers_put_creation(pz_text *payload, const checkers_creation *creation);
bool checkers_take_creation(decoder *in, checkers_creation *creation);

/* The payload of the action "move". `waives_draws` is for all moves of a file but the last. */
void checkers_put_move(pz_text *payload, pz_checkers_side side, const pz_checkers_move *move,
                       bool waives_draws);

/* The computer's move, which follows a creation or a move in the same payload. */
void checkers_put_path(pz_text *payload, const pz_checkers_move *move);

/* One of `legal`; or NULL, and then `in` has failed. */
const pz_checkers_move *checkers_take_path(decoder *in, const pz_checkers_moves *legal);

/* The whole payload of "resign" and "timeout", and the start of every other action's. */
void checkers_put_side(pz_text *payload, pz_checkers_side side);
pz_checkers_side checkers_take_side(decoder *in);

/* The payload of "draw": an offer, or the agreement that ends the game. */
void checkers_put_draw(pz_text *payload, pz_checkers_side side, bool is_agreed);

void checkers_put_join(pz_text *payload, pz_checkers_side side, const seats *given, pz_span name);
pz_span checkers_take_name(decoder *in);

/* position_fields.c */
bool checkers_check_size(const value *size, problem *fault);
bool checkers_read_fen(const value *size, const value *fen, pz_checkers_position *position,
                       problem *fault);

/* create.c */
extern const field checkers_create_fields[];
decision checkers_decide_create(const call *request, proposal *out);
size_t checkers_create_work(const call *request);
pz_status checkers_start(pz_allocator *memory, change *entry, void **state);
void checkers_destroy(void *state);

/* actions.c */
extern const action checkers_actions[];
decision checkers_decide_undo(const call *request, proposal *out);
deadline checkers_next_deadline(const void *state);
const char *checkers_author(pz_span action_name, decoder payload);

/* changes.c */
void checkers_set_name(checkers_state *match, pz_checkers_side side, pz_span name);
/* Reads the end of a creation or a move, which is the computer's move if it is to make one. */
pz_status checkers_apply_answer(checkers_state *match, decoder *in);
pz_status checkers_apply_join(void *state, change *entry);
pz_status checkers_apply_move(void *state, change *entry);
pz_status checkers_apply_resign(void *state, change *entry);
pz_status checkers_apply_draw(void *state, change *entry);
pz_status checkers_apply_timeout(void *state, change *entry);
pz_status checkers_revert(void *state, decoder *inverse);

/* computer.c */
extern const field checkers_hint_fields[];
extern const field checkers_analyze_fields[];
extern const format checkers_analyze_formats[];
/* If `trial` goes on against the computer, plays its move there and appends it to the payload. */
bool checkers_answer(const call *request, const checkers_settings *settings,
                     pz_checkers_game *trial, pz_text *payload);
bool checkers_give_hint(const call *request, const extras *reply);
size_t checkers_search_work(const call *request);

/* describe.c */
const char *checkers_opponent_name(size_t index);
void checkers_describe(const void *state, session_view shown, pz_text *out);
/* A move's members, without the braces. */
void checkers_write_move(unsigned size, const pz_checkers_move *move, pz_text *out);
void checkers_write_moves(unsigned size, const pz_checkers_move *moves, size_t count,
                          const char *name, pz_text *out);
/* A line for a terminal. */
void checkers_list_moves(const char *label, const pz_checkers_move *moves, size_t count,
                         pz_text *out);
size_t checkers_size(const void *state);
size_t checkers_json_size(const void *state);

#endif
