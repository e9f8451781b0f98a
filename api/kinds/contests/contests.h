/* What the files of the kind `contests` share: its state, and each file's part of the kind. */
#ifndef API_KINDS_CONTESTS_CONTESTS_H
#define API_KINDS_CONTESTS_CONTESTS_H

#include "api/contest.h"

enum {
    MAX_ENTRANTS = 100000,
    MAX_RACERS = 100, /* each one's progress is a change that all the others hear */
    LEADER_COUNT = 10,
};

/* Stored contests hold the numbers of these three. */
typedef enum { MODE_ANYTIME, MODE_RACE, MODE_DAILY } contest_mode;
typedef enum { RANK_BY_TIME, RANK_BY_MOVES } contest_ranking;
typedef enum { ENTRY_BY_CODE, ENTRY_BY_KEY } contest_entry;

typedef enum { CONTEST_WAITING, CONTEST_OPEN, CONTEST_CLOSED } contest_status;

/* What a contest's first entry holds. It never changes. */
typedef struct {
    const kind *game;
    contest_mode mode;
    contest_ranking rank_by;
    contest_entry entry;
    uint32_t max_entrants;
    seats seats;
    pz_span title;     /* empty if it has none */
    pz_span settings;  /* as the game's kind wrote them */
    pz_span puzzle;    /* empty in the upper level of a daily */
    int64_t round;     /* NO_ROUND, unless this is a daily's round */
    int64_t closes_at; /* NEVER if it was not given */
} contest_setup;

typedef struct {
    pz_allocator *memory;
    contest_setup setup;
    char *setup_bytes; /* what the spans of `setup` point into */

    contest_status status;
    int64_t opens_at, closes_at; /* NEVER until they are known */

    struct pz_standings *standings; /* every entrant's result */
    struct entrant_list *entrants;  /* and their names and games */
} contest_state;

/* entrants.c. Entrants are numbered from 1, and a removed one keeps its number. */

uint32_t entrant_count(const struct entrant_list *list);
pz_span entrant_name(const struct entrant_list *list, uint32_t entrant);
const session_key *entrant_game(const struct entrant_list *list, uint32_t entrant);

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
