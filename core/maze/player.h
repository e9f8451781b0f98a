/* Someone who walks a maze by hand. */
#ifndef PZ_MAZE_PLAYER_H
#define PZ_MAZE_PLAYER_H

#include "core/maze/maze.h"

/* Starts as `{.cell = pz_maze_start(maze)}`, and has won on any goal. */
typedef struct {
    pz_maze_cell cell;
    uint64_t moves, bumps;
} pz_maze_player;

/* Walks one cell for each of the letters N, S, E and W, in either case, and stops early at a goal.
 * Fails with PZ_INVALID for any other character, PZ_GAME_OVER if the player has won already, or
 * PZ_BLOCKED at a wall, leaving the player as it was. */
pz_status pz_maze_walk(const pz_maze *maze, pz_maze_player *player, pz_span directions,
                       pz_error *error);

/* The same, but a wall is no failure: the steps before it stand, and it counts as a bump. */
pz_status pz_maze_walk_or_bump(const pz_maze *maze, pz_maze_player *player, pz_span directions,
                               pz_error *error);

/* Walks one cell. False, with the player as it was, unless `letter` names an open side. */
bool pz_maze_step(const pz_maze *maze, pz_maze_player *player, char letter);

/* "playing" or "won". */
const char *pz_maze_player_status(const pz_maze *maze, pz_maze_player player);

#endif
