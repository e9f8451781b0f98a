/* A random player for each kind, for the tests that every kind must pass. */
#ifndef TESTS_PLAYERS_H
#define TESTS_PLAYERS_H

#include "core/base/memory.h"
#include "core/base/rng.h"

#define ONE_OF(rng, array) (array)[pz_rng_below(rng, PZ_COUNT(array))]

typedef struct {
    const char *action;
    const char *body;
} move;

typedef struct {
    const char *path;     /* like "/mines" */
    const char *creation; /* a body, with a seed where there is chance */
    move (*pick)(pz_rng *rng);
    const char *view; /* a GET, below the session, that shows all that a move can change */
    /* The members of that view which an undo does not rewind, besides the engine's own. */
    const char *not_rewound[4];
} player;

/* Ends with a NULL path. */
extern const player players[];

#endif
