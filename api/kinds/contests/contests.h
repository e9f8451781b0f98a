/* What the files of the kind `contests` share: its state, and each file's part of the kind. */
#ifndef API_KINDS_CONTESTS_CONTESTS_H
#define API_KINDS_CONTESTS_CONTESTS_H

#include "api/contest.h"
#include "core/standings/standings.h"

enum {
    MAX_ENTRANTS = 100000,
    MAX_RACERS = 100, /* each one's progress is a change that all the others hear */
    LEADER_COUNT = 10,
};

/* Stored contests hold the numbers of these two, and those of pz_rank_by. */
typedef enum { MODE_ANYTIME, MODE_RACE, MODE_DAILY } contest_mode;
typedef enum { ENTRY_BY_CODE, ENTRY_BY_KEY } contest_entry;

typedef enum { CONTEST_WAITING, CONTEST_OPEN, CONTEST_CLOSED } contest_status;

/* What a contest's first entry holds. It never changes. */
typedef struct {
    const kind *game;
    contest_mode mode;
    pz_rank_by rank_by;
    contest_entry entry;
    uint32_t max_entrants;
    seats seats;
    pz_span title;       /* empty if it has none */
    pz_span settings;    /* as the game's kind wrote them */
    pz_span puzzle;      /* empty in a daily's parent */
    int64_t first_round; /* NO_ROUND, unless this is a daily's parent or round */
    int64_t round;       /* NO_ROUND, unless this is a daily's round */
    int64_t closes_at;   /* NEVER if it was not given */
} contest_setup;

typedef struct {
    pz_allocator *memory;
    contest_setup setup;
    char *setup_bytes; /* what the spans of `setup` point into */

    contest_status status;
    int64_t opens_at, closes_at; /* NEVER until they are known */
    int64_t round;               /* in a daily's parent, the last that was played or closed */
    uint32_t settled; /* after the close: no game up to this entrant's remains to be read */

    pz_standings *standings;
} contest_state;

/* setup.c */

/* Each is NULL past the last. */
const kind *contest_game_at(size_t index);
const char *contest_mode_name(size_t index);
const char *contest_ranking_name(size_t index);
const char *contest_entry_name(size_t index);

void contest_put_setup(pz_text *out, const contest_setup *setup);
pz_status contest_start(pz_allocator *memory, change *entry, void **state);
void contest_destroy(void *state);

/* Sets both times. */
void contest_open_at(contest_state *contest, int64_t at);

/* Whether it holds a daily's settings, and leaves the entrants to its rounds. */
static inline bool is_daily_parent(const contest_setup *setup) {
    return setup->mode == MODE_DAILY && setup->round == NO_ROUND;
}

/* create.c */

extern const field contest_create_fields[];
decision contest_decide_create(const call *request, proposal *out);
const value *contest_source(const void *args);

/* Writes the payload for `contest_start`, with a puzzle from a fresh random seed. */
bool contest_put_with_new_puzzle(const call *request, contest_setup setup, pz_text *payload);

/* settings.c: checks the field `settings`, which may be NULL, and writes its stored form. */

bool contest_read_settings(const call *request, const kind *game, const struct cJSON *given,
                           pz_text *settings);

/* Makes a refusal by the game's kind name a field of `settings`. Returns false. */
bool contest_blame_settings(problem *fault);

/* inverses.c. An `apply` calls the first before it changes anything, and the second before it
 * changes an entrant. */

void contest_begin_inverse(const contest_state *contest, change *entry);
void contest_keep_entrant(const contest_state *contest, uint32_t entrant, change *entry);
pz_status contest_revert(void *state, decoder *inverse);

/* schedule.c */

decision contest_decide_start(const call *request, proposal *out);
pz_status contest_apply_start(void *state, change *entry);
pz_status contest_apply_open(void *state, change *entry);
decision contest_decide_close(const call *request, proposal *out);
pz_status contest_apply_close(void *state, change *entry);

/* The round that a daily's parent serves then. It never goes back, even if the clock does. */
int64_t contest_round_at(const contest_state *daily, int64_t now);

/* Gives an open parent the round and the times of that day. */
void contest_move_to_round(contest_state *daily, int64_t now);

/* Follows a change at that time to who is still playing. */
void contest_note_finishers(contest_state *contest, int64_t at);

contest_schedule contest_schedule_of(const void *state);
uint32_t contest_next_unsettled(const void *state, uint32_t entrant, session_key *game);
int64_t contest_kept_from(const void *state);

/* entrants.c */

bool contest_find_place(const call *request, contest_place *out);
decision contest_decide_join(const call *request, proposal *out);
pz_status contest_apply_join(void *state, change *entry);

/* Fails `in` unless the number is an entrant's. */
uint32_t contest_take_entrant(const contest_state *contest, decoder *in);

extern const field contest_remove_fields[];
decision contest_decide_remove(const call *request, proposal *out);
pz_status contest_apply_remove(void *state, change *entry);

/* reports.c */

decision contest_decide_report(const call *request, proposal *out);
pz_status contest_apply_report(void *state, change *entry);

/* daily.c */

int64_t contest_round_for(const call *request, const query *asked, int64_t now);
bool contest_put_round(const call *request, int64_t round, int64_t now, pz_text *payload);
decision contest_decide_play(const call *request, proposal *out);
pz_status contest_apply_play(void *state, change *entry);
uint64_t contest_first_version(const void *state);

/* describe.c */

void contest_describe(const void *state, session_view shown, pz_text *out);
extern const format contest_formats[];

/* standings.c */

/* `round` is FIELD_TEXT, and the engine has already chosen the state by it. */
typedef struct {
    value limit, after, around, round;
} standings_args;

extern const query contest_queries[];

/* The first LEADER_COUNT rows: as the JSON member `leaders`, and as lines of text. */
void contest_describe_leaders(const contest_state *contest, pz_text *out);
void contest_write_leaders(const contest_state *contest, pz_text *out);

#endif
