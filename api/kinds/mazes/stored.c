/* A maze's first entry. It holds the walls themselves, so that a replay generates nothing:
 *
 *     width, height, packed walls, start, goal count, goals, generator + 1 (0 if given), seed
 *
 * A maze in fog has a 0 before all that. No width is 0, so a server that does not know of fog
 * refuses the entry and never shows the maze. */
#include "api/kinds/mazes/mazes.h"
#include "core/maze/generate.h"
#include "core/maze/packing.h"

void maze_put_fog(pz_text *out) {
    put_unsigned(out, 0);
}

void maze_put_size(pz_text *out, const pz_maze *maze) {
    put_unsigned(out, pz_maze_width(maze));
    put_unsigned(out, pz_maze_height(maze));
}

void maze_put_ends(pz_text *out, const pz_maze *maze) {
    put_unsigned(out, pz_maze_start(maze));
    put_unsigned(out, pz_maze_goal_count(maze));
    for (size_t i = 0; i < pz_maze_goal_count(maze); i++) {
        put_unsigned(out, pz_maze_goal(maze, i));
    }
}

static void put_maze(pz_text *out, const pz_maze *maze) {
    maze_put_size(out, maze);
    pz_maze_pack(maze, out);
    maze_put_ends(out, maze);
}

void maze_put_given(pz_text *out, const pz_maze *maze) {
    put_maze(out, maze);
    put_unsigned(out, 0);
}

void maze_put_generated(pz_text *out, const pz_maze *maze, size_t generator, pz_span seed) {
    put_maze(out, maze);
    put_unsigned(out, generator + 1);
    put_span(out, seed);
}

static bool take_fog(decoder *in) {
    decoder ahead = *in;
    bool has_fog = take_unsigned(&ahead, PZ_MAZE_MAX_SIDE) == 0;
    if (has_fog) {
        *in = ahead;
    }
    return has_fog;
}

pz_status maze_take_size(decoder *in, pz_allocator *memory, pz_maze **maze) {
    uint32_t width = (uint32_t)take_unsigned(in, PZ_MAZE_MAX_SIDE);
    uint32_t height = (uint32_t)take_unsigned(in, PZ_MAZE_MAX_SIDE);
    return pz_maze_create(memory, width, height, maze);
}

static pz_status take_walls(decoder *in, pz_allocator *memory, pz_maze **maze) {
    pz_status status = maze_take_size(in, memory, maze);
    if (status != PZ_OK) {
        return status;
    }
    return pz_maze_unpack(*maze, take_bytes(in, pz_maze_packed_size(*maze)));
}

pz_status maze_take_ends(decoder *in, pz_maze *maze) {
    pz_maze_cell last = pz_maze_cell_count(maze) - 1;
    pz_maze_set_start(maze, (pz_maze_cell)take_unsigned(in, last));
    pz_maze_cell goals[PZ_MAZE_MAX_GOALS];
    size_t count = (size_t)take_unsigned(in, PZ_MAZE_MAX_GOALS);
    for (size_t i = 0; i < count; i++) {
        goals[i] = (pz_maze_cell)take_unsigned(in, last);
    }
    return in->failed ? PZ_INVALID : pz_maze_set_goals(maze, goals, count);
}

static pz_status take_origin(decoder *in, maze_state *game) {
    game->origin = (size_t)take_unsigned(in, UINT8_MAX);
    if (game->origin == 0) {
        return in->failed ? PZ_INVALID : PZ_OK;
    }
    pz_span seed = take_span(in);
    if (in->failed || !pz_maze_generator_name(game->origin - 1)) {
        return PZ_INVALID;
    }
    pz_text_add_span(&game->seed, seed);
    return game->seed.failed ? PZ_NO_MEMORY : PZ_OK;
}

static pz_status add_fog(maze_state *game) {
    game->fog = pz_maze_fog_create(game->memory, game->maze);
    game->was_won = pz_maze_is_goal(game->maze, pz_maze_start(game->maze));
    return game->fog ? PZ_OK : PZ_NO_MEMORY;
}

pz_status maze_start(pz_allocator *memory, change *entry, void **state) {
    maze_state *game = pz_allocate(memory, 1, sizeof *game);
    if (!game) {
        return PZ_NO_MEMORY;
    }
    *game = (maze_state){.memory = memory, .seed = {.memory = memory}};
    bool has_fog = take_fog(&entry->payload);
    pz_status status = take_walls(&entry->payload, memory, &game->maze);
    if (status == PZ_OK) {
        status = maze_take_ends(&entry->payload, game->maze);
    }
    if (status == PZ_OK) {
        status = take_origin(&entry->payload, game);
    }
    if (status == PZ_OK && has_fog) {
        status = add_fog(game);
    }
    if (status != PZ_OK) {
        maze_destroy(game);
        return status;
    }
    game->player.cell = pz_maze_start(game->maze);
    *state = game;
    return PZ_OK;
}

void maze_destroy(void *state) {
    maze_state *game = state;
    pz_maze_search_destroy(game->search);
    pz_maze_search_destroy(game->set_aside);
    pz_maze_destroy(game->maze);
    pz_free(game->memory, game->fog);
    pz_text_free(&game->seed);
    pz_free(game->memory, game);
}
