/* The actions `move` and `reset`. A move's entry holds where the player ends and how many cells
 * that took, so it is small however long the walk. */
#include "api/kinds/mazes/mazes.h"

typedef struct {
    value directions;
} move_args;

const field maze_move_fields[] = {
    {"directions", FIELD_TEXT, offsetof(move_args, directions), .required = true,
     .in_history = true, .max = MAX_DIRECTIONS},
    {0},
};

decision maze_decide_move(const call *request, proposal *out) {
    const maze_state *game = request->state;
    const move_args *args = request->args;
    pz_maze_player walker = {.cell = game->player.cell};
    pz_error error;
    pz_status status = pz_maze_walk(game->maze, &walker, args->directions.text, &error);
    if (!succeeded(request->fault, status, status == PZ_GAME_OVER ? NULL : "directions", &error)) {
        return REFUSED;
    }
    if (walker.moves == 0) {
        return UNCHANGED;
    }
    put_unsigned(out->payload, walker.cell);
    put_unsigned(out->payload, walker.moves);
    return CHANGED;
}

pz_status maze_apply_move(void *state, change *entry) {
    maze_state *game = state;
    decoder *in = &entry->payload;
    maze_put_inverse(game, entry->inverse);
    game->player.cell = (pz_maze_cell)take_unsigned(in, pz_maze_cell_count(game->maze) - 1);
    game->player.moves += take_unsigned(in, MAX_DIRECTIONS);
    return in->failed ? PZ_INVALID : PZ_OK;
}

size_t maze_move_work(const call *request) {
    const move_args *args = request->args;
    return args->directions.text.size;
}

decision maze_decide_reset(const call *request, proposal *out) {
    const maze_state *game = request->state;
    (void)out;
    return game->search || game->player.moves > 0 ? CHANGED : UNCHANGED;
}

pz_status maze_apply_reset(void *state, change *entry) {
    maze_state *game = state;
    maze_put_inverse(game, entry->inverse);
    maze_swap_search(game, NULL);
    game->target = (search_target){0};
    game->player = (pz_maze_player){.cell = pz_maze_start(game->maze)};
    return PZ_OK;
}
