/* The list of exercises. A new one is a file, and a row here. */
#include "core/exercises/table.h"

static const pz_exercise *const exercises[] = {
    &pz_bst_exercise,
    &pz_stack_exercise,
    &pz_queue_exercise,
    &pz_maze_dfs_exercise,
    &pz_maze_bfs_exercise,
    &pz_quadtree_exercise,
    &pz_mines_reveal_exercise,
    &pz_mines_game_exercise,
    &pz_checkerboard_exercise,
    &pz_checkerboard_drawing_exercise,
    &pz_mines_bot_exercise,
    &pz_maze_explore_exercise,
    &pz_checkers_moves_exercise,
};

const pz_exercise *pz_exercise_at(size_t index) {
    return index < PZ_COUNT(exercises) ? exercises[index] : NULL;
}

const pz_exercise *pz_exercise_named(pz_span name) {
    for (size_t i = 0; i < PZ_COUNT(exercises); i++) {
        if (pz_span_is(name, exercises[i]->name)) {
            return exercises[i];
        }
    }
    return NULL;
}
