/* A plain and slow minesweeper player that never guesses. It shares no code with the solver. */
#ifndef TESTS_LOGICIAN_H
#define TESTS_LOGICIAN_H

#include <stdbool.h>

/* `layout` is row by row, with `*` for a mine. Reasons from one number, from two, and near the end
 * by trying every way to lay the mines that are left. */
bool logician_wins(const char *layout, int rows, int cols, int click);

#endif
