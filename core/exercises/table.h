/* Each exercise, as its own file defines it. */
#ifndef PZ_EXERCISES_TABLE_H
#define PZ_EXERCISES_TABLE_H

#include "core/exercises/exercise.h"

extern const pz_exercise pz_bst_exercise, pz_stack_exercise, pz_queue_exercise;
extern const pz_exercise pz_maze_dfs_exercise, pz_maze_bfs_exercise, pz_quadtree_exercise;
extern const pz_exercise pz_mines_reveal_exercise, pz_mines_game_exercise, pz_checkerboard_exercise;
extern const pz_exercise pz_checkerboard_drawing_exercise, pz_checkers_moves_exercise;
extern const pz_exercise pz_mines_bot_exercise, pz_maze_explore_exercise;

#endif
