/* Alpha-beta search of a game of checkers, deepened a ply at a time until its effort is spent. */
#ifndef PZ_CHECKERS_SEARCH_H
#define PZ_CHECKERS_SEARCH_H

#include "core/base/rng.h"
#include "core/checkers/computer/hint.h"
#include "core/checkers/game.h"

typedef struct {
    /* The effort, in positions on 8 by 8. */
    size_t nodes;
    /* The first ply may take this many instead, so that even the least effort sees every move. */
    size_t first_ply_nodes;
    /* Each move is overrated by a random score up to this. */
    unsigned noise;
    /* Draws the noise, and breaks ties. It may be NULL if there is no noise. */
    pz_rng *rng;
} pz_checkers_search_options;

/* The game must not be over. Fails with PZ_NO_MEMORY. */
pz_status pz_checkers_search(pz_allocator *memory, const pz_checkers_game *game,
                             const pz_checkers_search_options *options, pz_checkers_hint *best);

#endif
