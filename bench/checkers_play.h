/* What the checkers benchmarks share: games that stop the program if a call fails. */
#ifndef BENCH_CHECKERS_PLAY_H
#define BENCH_CHECKERS_PLAY_H

#include <stdio.h>
#include <stdlib.h>

#include "core/checkers/computer/computer.h"

enum { RANDOM_LEVEL = 0 };

static inline void must(pz_status status) {
    if (status != PZ_OK) {
        fprintf(stderr, "%s\n", pz_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static inline pz_checkers_game *game_from(const pz_checkers_position *position) {
    pz_checkers_game *game = NULL;
    must(pz_checkers_create(NULL, position, &game, NULL));
    return game;
}

static inline pz_checkers_game *new_game(void) {
    pz_checkers_position start;
    must(pz_checkers_set_up(PZ_CHECKERS_DEFAULT_SIZE, 3, &start, NULL));
    return game_from(&start);
}

static inline pz_checkers_move move_of(const pz_checkers_game *game, unsigned level, pz_rng *rng) {
    const pz_checkers_moves *legal = pz_checkers_legal_moves(game);
    if (level == RANDOM_LEVEL) {
        return legal->items[pz_rng_below(rng, (uint32_t)legal->count)];
    }
    pz_key key;
    for (size_t i = 0; i < sizeof(key.bytes); i++) {
        key.bytes[i] = (uint8_t)pz_rng_next(rng);
    }
    pz_checkers_move move;
    must(pz_checkers_choose_move(NULL, game, level, &key, &move, NULL));
    return move;
}

static inline void play_level(pz_checkers_game *game, unsigned level, pz_rng *rng) {
    pz_checkers_move move = move_of(game, level, rng);
    must(pz_checkers_play(game, &move, NULL));
}

static inline pz_checkers_side turn_of(const pz_checkers_game *game) {
    return pz_checkers_current_position(game)->turn;
}

/* 2 if `side` has won, 1 for a draw and 0 for a loss. */
static inline int half_points(const pz_checkers_game *game, pz_checkers_side side) {
    pz_checkers_result result = pz_checkers_result_of(game);
    return result.has_winner ? 2 * (result.winner == side) : 1;
}

#endif
