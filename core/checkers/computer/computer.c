/* The ten levels: how long each thinks, and how badly it misjudges. */
#include "core/checkers/computer/computer.h"

#include "core/checkers/computer/search.h"

enum {
    /* Enough for the first ply, unless a large board is full of captures. */
    FIRST_PLY_NODES = 20000,
    /* Each side's first move has this much more noise, so that seeds give different games. */
    OPENING_NOISE = 25,
};

/* Noise is in the units of a score, where a man is 100. The further it is above that, the more
 * often a level gives a man away. */
static const struct {
    size_t nodes;
    unsigned noise;
} levels[PZ_CHECKERS_MAX_LEVEL] = {
    {0, 1200}, {30, 450}, {80, 220}, {150, 110}, {300, 50},
    {800, 20}, {2500, 8}, {8000, 2}, {30000, 0}, {200000, 0},
};

static pz_status check(const pz_checkers_game *game, unsigned level, pz_error *error) {
    if (level < PZ_CHECKERS_MIN_LEVEL || level > PZ_CHECKERS_MAX_LEVEL) {
        return pz_fail(error, PZ_INVALID, "level is %u, but must be from %d to %d", level,
                       PZ_CHECKERS_MIN_LEVEL, PZ_CHECKERS_MAX_LEVEL);
    }
    return pz_checkers_is_over(game) ? pz_fail(error, PZ_GAME_OVER, "the game is over") : PZ_OK;
}

static pz_checkers_search_options effort_of(unsigned level) {
    return (pz_checkers_search_options){.nodes = levels[level - 1].nodes,
                                        .first_ply_nodes = FIRST_PLY_NODES};
}

pz_status pz_checkers_choose_move(pz_allocator *memory, const pz_checkers_game *game,
                                  unsigned level, const pz_key *key, pz_checkers_move *move,
                                  pz_error *error) {
    pz_status status = check(game, level, error);
    if (status != PZ_OK) {
        return status;
    }
    const pz_checkers_moves *legal = pz_checkers_legal_moves(game);
    if (legal->count == 1) {
        *move = legal->items[0];
        return PZ_OK;
    }
    pz_rng of_game = pz_rng_from_key(key);
    pz_rng of_ply = pz_rng_from_number(pz_rng_next(&of_game) + pz_checkers_plies(game));
    pz_checkers_search_options options = effort_of(level);
    options.noise = levels[level - 1].noise + (pz_checkers_plies(game) < 2 ? OPENING_NOISE : 0);
    options.rng = &of_ply;
    pz_checkers_hint best;
    status = pz_checkers_search(memory, game, &options, &best);
    if (status == PZ_OK) {
        *move = best.line[0];
    }
    return status;
}

pz_status pz_checkers_find_hint(pz_allocator *memory, const pz_checkers_game *game, unsigned level,
                                pz_checkers_hint *hint, pz_error *error) {
    pz_status status = check(game, level, error);
    if (status != PZ_OK) {
        return status;
    }
    pz_checkers_search_options options = effort_of(level);
    return pz_checkers_search(memory, game, &options, hint);
}
