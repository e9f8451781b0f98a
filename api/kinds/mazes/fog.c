/* When a maze is in fog, and the refusal of what would show more of it. */
#include "api/kinds/mazes/mazes.h"

const pz_maze_fog *maze_fog_in_force(const maze_state *game) {
    bool is_lifted = game->is_entrant ? !game->rules.is_secret : game->was_won;
    return is_lifted ? NULL : game->fog;
}

bool maze_may_reveal(const maze_state *game, const char *what, const char *blamed, problem *fault) {
    return !maze_fog_in_force(game) ||
           refuse(fault, PROBLEM_HIDDEN, blamed, "this maze is in fog, so %s must wait until %s",
                  what, game->is_entrant ? "the contest closes" : "it is won");
}

decision maze_decide_undo(const call *request, proposal *out) {
    (void)out;
    return maze_may_reveal(request->state, "undo", NULL, request->fault) ? CHANGED : REFUSED;
}

/* Only a win allows an undo in fog, and the player cannot unsee what that showed. */
pz_status maze_apply_undo(void *state, change *entry) {
    maze_state *game = state;
    maze_put_inverse(game, entry->inverse);
    game->was_won = game->fog != NULL;
    return PZ_OK;
}
