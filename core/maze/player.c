/* The rules of walking. */
#include "core/maze/player.h"

#include <inttypes.h>
#include <limits.h>

#include "core/maze/grid.h"

/* 0 for a character that names no side. */
static unsigned side_of(char letter) {
    static const uint8_t sides[UCHAR_MAX + 1] = {
        ['N'] = PZ_NORTH, ['S'] = PZ_SOUTH, ['E'] = PZ_EAST, ['W'] = PZ_WEST,
        ['n'] = PZ_NORTH, ['s'] = PZ_SOUTH, ['e'] = PZ_EAST, ['w'] = PZ_WEST,
    };
    return sides[(unsigned char)letter];
}

static pz_status report_wall(const pz_maze *maze, pz_maze_cell cell, unsigned side, size_t move,
                             pz_error *error) {
    char exits[sizeof PZ_SIDE_LETTERS];
    pz_maze_spell_sides(pz_maze_exits(maze, cell), exits);
    return pz_fail(error, PZ_BLOCKED,
                   "move %zu goes %s from [%" PRIu32 ", %" PRIu32 "] into a wall, so nothing "
                   "moved; the open sides there are: %s",
                   move, side_name(side), pz_maze_x(maze, cell), pz_maze_y(maze, cell),
                   exits[0] ? exits : "none");
}

bool pz_maze_step(const pz_maze *maze, pz_maze_player *player, char letter) {
    unsigned side = side_of(letter);
    if (!(pz_maze_exits(maze, player->cell) & side)) {
        return false;
    }
    player->cell = pz_maze_neighbour(maze, player->cell, side);
    player->moves++;
    return true;
}

pz_status pz_maze_walk_or_bump(const pz_maze *maze, pz_maze_player *player, pz_span directions,
                               pz_error *error) {
    for (size_t i = 0; i < directions.size; i++) {
        if (!side_of(directions.data[i])) {
            return pz_fail(error, PZ_INVALID,
                           "character %zu is not a direction; use only N, S, E and W, as in EESW",
                           i + 1);
        }
    }
    if (pz_maze_is_goal(maze, player->cell)) {
        return pz_fail(error, PZ_GAME_OVER,
                       "the player has reached a goal already; reset the maze to walk it again");
    }
    for (size_t i = 0; i < directions.size && !pz_maze_is_goal(maze, player->cell); i++) {
        if (!pz_maze_step(maze, player, directions.data[i])) {
            player->bumps++;
            break;
        }
    }
    return PZ_OK;
}

pz_status pz_maze_walk(const pz_maze *maze, pz_maze_player *player, pz_span directions,
                       pz_error *error) {
    pz_maze_player walker = *player;
    pz_status status = pz_maze_walk_or_bump(maze, &walker, directions, error);
    if (walker.bumps > player->bumps) {
        size_t taken = (size_t)(walker.moves - player->moves);
        return report_wall(maze, walker.cell, side_of(directions.data[taken]), taken + 1, error);
    }
    *player = walker;
    return status;
}

const char *pz_maze_player_status(const pz_maze *maze, pz_maze_player player) {
    return pz_maze_is_goal(maze, player.cell) ? "won" : "playing";
}
