/* The actions `move` and `reset`. A move's entry holds where the player ends and how many cells
 * that took, so it is small however long the walk. In a maze made with fog the way matters too, so
 * there it holds the directions that were taken, and whether a bump ended them. */
#include "api/kinds/mazes/mazes.h"

typedef struct {
    value directions;
} move_args;

const field maze_move_fields[] = {
    {"directions", FIELD_TEXT, offsetof(move_args, directions), .required = true,
     .in_history = true, .max = MAX_DIRECTIONS},
    {0},
};

bool maze_is_won(const maze_state *game) {
    return pz_maze_is_goal(game->maze, game->player.cell);
}

static bool has_moved(const maze_state *game) {
    return game->player.moves > 0 || game->player.bumps > 0;
}

int64_t maze_elapsed_ms(const maze_state *game) {
    int64_t from = game->rules.clock_from ? game->rules.clock_from : game->first_move_at;
    return has_moved(game) && game->last_move_at > from ? game->last_move_at - from : 0;
}

static void report_surroundings(const pz_maze *maze, pz_maze_player walker, const extras *reply) {
    char exits[sizeof PZ_SIDE_LETTERS];
    pz_maze_spell_sides(pz_maze_exits(maze, walker.cell), exits);
    if (reply->members) {
        json_bool(reply->members, "bumped", walker.bumps > 0);
        json_string(reply->members, "exits", exits);
    }
    if (reply->note) {
        pz_text_printf(reply->note, "%sopen sides: %s\n",
                       walker.bumps > 0 ? "bumped into a wall; " : "", exits[0] ? exits : "none");
    }
}

decision maze_decide_move(const call *request, proposal *out) {
    const maze_state *game = request->state;
    pz_span directions = ((const move_args *)request->args)->directions.text;
    pz_maze_player walker = {.cell = game->player.cell};
    pz_error error;
    pz_status status = game->fog ? pz_maze_walk_or_bump(game->maze, &walker, directions, &error)
                                 : pz_maze_walk(game->maze, &walker, directions, &error);
    if (status == PZ_GAME_OVER && game->is_entrant) {
        return refuse(request->fault, PROBLEM_GAME_OVER, NULL,
                      "the player has reached a goal already, and a contest gives one try");
    }
    if (!succeeded(request->fault, status, status == PZ_GAME_OVER ? NULL : "directions", &error)) {
        return REFUSED;
    }
    if (game->fog) {
        report_surroundings(game->maze, walker, &out->reply);
        put_span(out->payload, (pz_span){directions.data, (size_t)walker.moves});
        put_unsigned(out->payload, walker.bumps);
    } else {
        put_unsigned(out->payload, walker.cell);
        put_unsigned(out->payload, walker.moves);
    }
    return walker.moves > 0 || walker.bumps > 0 ? CHANGED : UNCHANGED;
}

/* Each cell that is seen for the first time is added to the inverse. */
static void walk_through_fog(maze_state *game, change *entry) {
    decoder *in = &entry->payload;
    pz_span taken = take_span(in);
    game->player.bumps += take_unsigned(in, 1);
    for (size_t i = 0; i < taken.size && !in->failed; i++) {
        in->failed = !pz_maze_step(game->maze, &game->player, taken.data[i]);
        if (entry->inverse && pz_maze_fog_hides(game->fog, game->player.cell)) {
            put_unsigned(entry->inverse, game->player.cell);
        }
        pz_maze_fog_set_seen(game->fog, game->player.cell, true);
    }
    game->was_won |= maze_is_won(game);
}

pz_status maze_apply_move(void *state, change *entry) {
    maze_state *game = state;
    decoder *in = &entry->payload;
    maze_put_inverse(game, entry->inverse);
    if (!has_moved(game)) {
        game->first_move_at = entry->at;
    }
    game->last_move_at = entry->at;
    if (game->fog) {
        walk_through_fog(game, entry);
    } else {
        game->player.cell = (pz_maze_cell)take_unsigned(in, pz_maze_cell_count(game->maze) - 1);
        game->player.moves += take_unsigned(in, MAX_DIRECTIONS);
    }
    return in->failed ? PZ_INVALID : PZ_OK;
}

size_t maze_move_work(const call *request) {
    const move_args *args = request->args;
    return args->directions.text.size;
}

decision maze_decide_reset(const call *request, proposal *out) {
    const maze_state *game = request->state;
    (void)out;
    if (!maze_may_reveal(game, "reset", NULL, request->fault)) {
        return REFUSED;
    }
    return game->search || has_moved(game) ? CHANGED : UNCHANGED;
}

pz_status maze_apply_reset(void *state, change *entry) {
    maze_state *game = state;
    maze_put_inverse(game, entry->inverse);
    maze_swap_search(game, NULL);
    game->target = (search_target){0};
    game->player = (pz_maze_player){.cell = pz_maze_start(game->maze)};
    return PZ_OK;
}
