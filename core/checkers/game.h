/* A game of English draughts: its moves so far, and how it ended. */
#ifndef PZ_CHECKERS_GAME_H
#define PZ_CHECKERS_GAME_H

#include "core/checkers/moves.h"

enum {
    /* It is a draw when a position comes this many times, with the same side to move. */
    PZ_CHECKERS_REPETITIONS = 3,
    /* It is also a draw after 40 moves each with no capture and no man moved. A ply is one side's
     * move. */
    PZ_CHECKERS_MAX_QUIET_PLIES = 80,
};

/* Why a game is over. Resignation, agreement and time are given to `pz_checkers_end`; the rules
 * find the others. */
typedef enum {
    PZ_CHECKERS_NOT_OVER,
    PZ_CHECKERS_NO_MOVES,
    PZ_CHECKERS_REPETITION,
    PZ_CHECKERS_NO_PROGRESS,
    PZ_CHECKERS_RESIGNATION,
    PZ_CHECKERS_AGREEMENT,
    PZ_CHECKERS_TIME,
} pz_checkers_reason;

typedef struct {
    pz_checkers_reason reason;
    bool has_winner; /* false for a draw, and while the game goes on */
    pz_checkers_side winner;
} pz_checkers_result;

typedef struct pz_checkers_game pz_checkers_game;

/* Such as "no_moves"; NULL for PZ_CHECKERS_NOT_OVER. */
const char *pz_checkers_reason_name(pz_checkers_reason reason);

/* Starts a game, which is over at once if there is no move. Fails as `pz_checkers_find_moves`. */
pz_status pz_checkers_create(pz_allocator *memory, const pz_checkers_position *start,
                             pz_checkers_game **game, pz_error *error);

/* Copies a game with its history. Fails with PZ_NO_MEMORY. */
pz_status pz_checkers_copy(pz_allocator *memory, const pz_checkers_game *game,
                           pz_checkers_game **copy);

/* `game` may be NULL. */
void pz_checkers_destroy(pz_checkers_game *game);

/* The game owns what these return, which is valid until the next call that may change the game. */
const pz_checkers_position *pz_checkers_start_position(const pz_checkers_game *game);
const pz_checkers_position *pz_checkers_current_position(const pz_checkers_game *game);

/* The same goes for this list, which is empty once the game is over. */
const pz_checkers_moves *pz_checkers_legal_moves(const pz_checkers_game *game);

pz_checkers_result pz_checkers_result_of(const pz_checkers_game *game);
bool pz_checkers_is_over(const pz_checkers_game *game);

/* How many moves were played, by both sides together. */
size_t pz_checkers_plies(const pz_checkers_game *game);

/* How many of the latest plies in a row captured nothing and moved no man. No earlier position can
 * come again. */
size_t pz_checkers_quiet_plies(const pz_checkers_game *game);

/* The move of `ply`, which counts from 0 and must have been played. */
pz_checkers_move pz_checkers_move_at(const pz_checkers_game *game, size_t ply);

/* The position after `plies` moves, which must have been played, in O(the moves since). */
pz_checkers_position pz_checkers_position_at(const pz_checkers_game *game, size_t plies);

/* Plays a move, which may be an item of the game's own list. Fails with PZ_GAME_OVER, PZ_INVALID
 * if it is not legal, or as `pz_checkers_find_moves` does for the position after it, leaving the
 * game as it was. */
pz_status pz_checkers_play(pz_checkers_game *game, const pz_checkers_move *move, pz_error *error);

/* The same, but this move never ends the game by repetition or lack of progress. People play on
 * where they could claim a draw, so use it for all moves of a recorded game but the last. */
pz_status pz_checkers_play_without_draws(pz_checkers_game *game, const pz_checkers_move *move,
                                         pz_error *error);

/* Ends the game by resignation or on time, which `loser` loses, or by agreement, which ignores it.
 * Fails with PZ_GAME_OVER, or PZ_INVALID for another reason. */
pz_status pz_checkers_end(pz_checkers_game *game, pz_checkers_reason reason, pz_checkers_side loser,
                          pz_error *error);

/* Takes back `pz_checkers_end` if that ended the game, or else the last move. False if there is
 * neither. It needs no memory. */
bool pz_checkers_take_back(pz_checkers_game *game);

#endif
