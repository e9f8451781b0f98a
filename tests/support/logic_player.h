/* A plain and slow minesweeper player that never guesses. It shares no code with the solver. */
#ifndef TESTS_LOGIC_PLAYER_H
#define TESTS_LOGIC_PLAYER_H

#include <stdbool.h>

/* `layout` is row by row, with `*` for a mine. Reasons from one number, from two, and near the end
 * by trying every way to lay the mines that are left. */
bool logic_player_wins(const char *layout, int rows, int cols, int click);

#endif
