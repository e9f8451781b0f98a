/* Contests on a puzzle that the test knows, and entrants who play it. */
#ifndef TESTS_ENTRANTS_H
#define TESTS_ENTRANTS_H

#include "tests/support/client.h"

typedef struct {
    const char *path, *page; /* by its id, and by its watch id */
    const char *code;
} contest;

contest create_contest(const char *body);

/* A contest on the board `.*.*.*.*.`, which starts at its left end. `fields` is empty, or like
 * ",'mode':'race'". */
contest create_challenge(const char *fields);

/* The same name is the same `player`. */
const answer *ask_to_enter(contest held, const char *name);

/* Asserts 201, and returns the path of the game. */
const char *enter(contest held, const char *name);

/* These play that board. A win takes five clicks, and a loss two. */
const answer *click_at(const char *game, int col);
const answer *win_after(const char *game, int64_t milliseconds);
const answer *lose(const char *game);

/* The id at the end of a session's path. */
const char *id_in(const char *path);

/* The standings on one line, like "Ada won, Bo playing". `query` is empty, or starts with `?`. */
const char *standings_of(contest held, const char *query);

#endif
