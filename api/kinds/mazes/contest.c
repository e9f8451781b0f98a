/* Mazes in contests. A puzzle is the first entry of a maze in fog. The settings are stored as:
 *
 *     width, height, start, goal count, goals, generator + 1 (0 if given), loops (-1 if unknown)
 */
#include <inttypes.h>

#include "api/kinds/mazes/mazes.h"

/* A maze does not keep its `loops`, so a challenge cannot tell them. */
#define UNKNOWN_LOOPS (-1.0)

typedef struct {
    pz_maze *blank; /* the size, start and goals, with every wall standing */
    size_t origin;  /* the generator + 1, or 0 */
    double loops;
} maze_settings;

static void put_settings_of(const pz_maze *maze, size_t origin, double loops, pz_text *out) {
    maze_put_size(out, maze);
    maze_put_ends(out, maze);
    put_unsigned(out, origin);
    put_double(out, loops);
}

/* The caller destroys `out->blank`, also after a failure. */
static pz_status take_settings(pz_span stored, pz_allocator *memory, maze_settings *out) {
    decoder in = {stored};
    *out = (maze_settings){0};
    pz_status status = maze_take_size(&in, memory, &out->blank);
    if (status == PZ_OK) {
        status = maze_take_ends(&in, out->blank);
    }
    out->origin = (size_t)take_unsigned(&in, UINT8_MAX);
    out->loops = take_double(&in);
    return status == PZ_OK && in.failed ? PZ_INVALID : status;
}

/* The two fields are those that a refusal blames. */
static bool suits_a_contest(const pz_maze *maze, const char *size_field, const char *goals_field,
                            problem *fault) {
    if (pz_maze_cell_count(maze) > MAX_CONTEST_CELLS) {
        return refuse(fault, PROBLEM_INVALID, size_field,
                      "the maze has %" PRIu32 " cells, but a contest's has at most %d",
                      pz_maze_cell_count(maze), MAX_CONTEST_CELLS);
    }
    return !pz_maze_is_goal(maze, pz_maze_start(maze)) ||
           refuse(fault, PROBLEM_INVALID, goals_field,
                  "the start is a goal, so everyone would win without a move; keep them apart");
}

static bool allows_fog(const maze_create_args *args, problem *fault) {
    return !args->fog.given || args->fog.truth ||
           refuse(fault, PROBLEM_INVALID, "fog",
                  "a contest's maze is always in fog; leave out fog");
}

static bool put_settings(const call *request, pz_text *settings) {
    const maze_create_args *args = request->args;
    pz_maze *maze = NULL;
    bool is_valid = allows_fog(args, request->fault) && maze_lay_out(request, &maze) &&
                    suits_a_contest(maze, "width", "goals", request->fault);
    if (is_valid) {
        put_settings_of(maze, (size_t)args->generator.integer + 1, args->loops.number, settings);
    }
    pz_maze_destroy(maze);
    return is_valid;
}

static bool put_puzzle(const call *request, pz_span stored, pz_span seed, pz_text *puzzle) {
    maze_settings settings;
    pz_status status = take_settings(stored, request->scratch, &settings);
    if (status == PZ_OK) {
        status = maze_carve(settings.blank, settings.origin - 1, settings.loops, seed);
    }
    if (status == PZ_OK) {
        maze_put_fog(puzzle);
        maze_put_generated(puzzle, settings.blank, settings.origin - 1, seed);
    }
    pz_maze_destroy(settings.blank);
    return succeeded(request->fault, status, NULL, NULL);
}

static bool put_challenge(const call *request, pz_text *settings, pz_text *puzzle) {
    const maze_state *game = request->state;
    if (!maze_is_won(game)) {
        return refuse(request->fault, PROBLEM_GAME_IN_PROGRESS, "from",
                      "a challenge needs a finished game; walk this maze to a goal first");
    }
    if (!suits_a_contest(game->maze, "from", "from", request->fault)) {
        return false;
    }
    put_settings_of(game->maze, game->origin, UNKNOWN_LOOPS, settings);
    maze_put_fog(puzzle);
    if (game->origin) {
        maze_put_generated(puzzle, game->maze, game->origin - 1, pz_text_span(&game->seed));
    } else {
        maze_put_given(puzzle, game->maze);
    }
    return true;
}

static void describe_settings(pz_span stored, pz_text *out) {
    maze_settings settings;
    if (take_settings(stored, out->memory, &settings) == PZ_OK) {
        maze_describe_outline(settings.blank, settings.origin, out);
        if (settings.loops < 0) {
            json_null(out, "loops");
        } else {
            json_number(out, "loops", settings.loops);
        }
        json_bool(out, "fog", true);
    } else {
        out->failed = true;
    }
    pz_maze_destroy(settings.blank);
}

static void set_rules(void *state, entrant_rules rules) {
    maze_state *game = state;
    game->is_entrant = true;
    game->rules = rules;
}

static game_result result_of(const void *state) {
    enum { TENTHS = 10 };
    const maze_state *game = state;
    uint32_t cells = pz_maze_cell_count(game->maze);
    uint32_t seen = game->fog ? pz_maze_fog_seen_count(game->fog) : cells;
    game_result result = {RESULT_PLAYING, TENTHS * seen / cells,
                          .moves = game->player.moves + game->player.bumps};
    if (maze_is_won(game)) {
        result.status = RESULT_WON;
        result.elapsed_ms = maze_elapsed_ms(game);
        result.ended_at = game->last_move_at;
    }
    return result;
}

const contest_game maze_in_contests = {
    .put_settings = put_settings,
    .put_puzzle = put_puzzle,
    .put_challenge = put_challenge,
    .describe_settings = describe_settings,
    .set_rules = set_rules,
    .result = result_of,
};
