/* The computer's moves and hints in checkers, on a board of any size. Effort is counted in
 * positions and not in seconds, so the same arguments give the same answer on every machine. A
 * later release may play better, so a stored game keeps the moves themselves. */
#ifndef PZ_CHECKERS_COMPUTER_H
#define PZ_CHECKERS_COMPUTER_H

#include "core/base/rng.h"
#include "core/checkers/computer/hint.h"
#include "core/checkers/game.h"

enum {
    PZ_CHECKERS_MIN_LEVEL = 1,
    PZ_CHECKERS_MAX_LEVEL = 10,
};

/* The computer's move for the side to move. The lower levels misjudge moves on purpose, by chance
 * that follows from `key` and the number of plies, so one key serves a whole game. Fails with
 * PZ_GAME_OVER, PZ_INVALID for a level out of range, or PZ_NO_MEMORY, by which `memory` can also
 * cancel it. */
pz_status pz_checkers_choose_move(pz_allocator *memory, const pz_checkers_game *game,
                                  unsigned level, const pz_key *key, pz_checkers_move *move,
                                  pz_error *error);

/* The best move that a search of that level finds, with no chance in it. Fails in the same ways. */
pz_status pz_checkers_find_hint(pz_allocator *memory, const pz_checkers_game *game, unsigned level,
                                pz_checkers_hint *hint, pz_error *error);

#endif
