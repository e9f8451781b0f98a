/* GET /mazes/{id}/exits: the open sides of one cell, for a program that explores by itself. */
#include <inttypes.h>

#include "api/kinds/mazes/mazes.h"

typedef struct {
    value x, y;
} exits_args;

const field maze_exits_fields[] = {
    {"x", FIELD_INT, offsetof(exits_args, x), .required = true},
    {"y", FIELD_INT, offsetof(exits_args, y), .required = true},
    {0},
};

static bool check_coordinate(const char *name, int64_t coordinate, uint32_t size, problem *fault) {
    return (coordinate >= 0 && coordinate < size) ||
           refuse(fault, PROBLEM_INVALID, name,
                  "%s is %" PRId64 ", but this maze has %s from 0 to %" PRIu32, name, coordinate,
                  name, size - 1);
}

static bool write_exits(const call *request, pz_text *out) {
    const maze_state *game = request->state;
    const pz_maze *maze = game->maze;
    const exits_args *args = request->args;
    if (!check_coordinate("x", args->x.integer, pz_maze_width(maze), request->fault) ||
        !check_coordinate("y", args->y.integer, pz_maze_height(maze), request->fault)) {
        return false;
    }
    pz_maze_cell cell = (pz_maze_cell)(args->y.integer * pz_maze_width(maze) + args->x.integer);
    if (pz_maze_fog_hides(game->fog, cell) &&
        !maze_may_reveal(game, "the exits of a cell where the player has not stood", NULL,
                         request->fault)) {
        return false;
    }
    char directions[sizeof PZ_SIDE_LETTERS];
    pz_maze_spell_sides(pz_maze_exits(maze, cell), directions);
    json_integer(out, "mask", pz_maze_exits(maze, cell));
    json_string(out, "directions", directions);
    return true;
}

const format maze_exits_formats[] = {
    {"json", MEDIA_JSON, write_exits},
    {0},
};
