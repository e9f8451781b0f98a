/* A rectangular maze: its walls, its start and its goals. Calls are O(1) unless noted. */
#ifndef PZ_MAZE_H
#define PZ_MAZE_H

#include "core/base/text.h"

enum {
    /* Four million cells are made or solved in a fraction of a second. */
    PZ_MAZE_MAX_SIDE = 2000,
    /* The goals are part of even the briefest description of a maze, which must stay small. */
    PZ_MAZE_MAX_GOALS = 1000,
};

/* The sides of a cell, in the order that searches try them. A set of sides is their sum. */
enum { PZ_NORTH = 1, PZ_SOUTH = 2, PZ_EAST = 4, PZ_WEST = 8, PZ_ALL_SIDES = 15 };

/* The letter of each side, in that order. */
#define PZ_SIDE_LETTERS "NSEW"

/* Cells are numbered in reading order: y * width + x, from 0 at the top left. A function that
 * takes one expects it to be in the maze; `pz_maze_locate` checks coordinates from outside. */
typedef uint32_t pz_maze_cell;

typedef struct pz_maze pz_maze;

/* Makes a maze with every wall standing, its start at the top left and its goal at the bottom
 * right, in O(cells) and with a byte for each. Fails with PZ_INVALID for a side of 0 or past the
 * limit, or PZ_NO_MEMORY. */
pz_status pz_maze_create(pz_allocator *memory, uint32_t width, uint32_t height, pz_maze **maze);

/* `maze` may be NULL. */
void pz_maze_destroy(pz_maze *maze);

uint32_t pz_maze_width(const pz_maze *maze);
uint32_t pz_maze_height(const pz_maze *maze);
uint32_t pz_maze_cell_count(const pz_maze *maze);

uint32_t pz_maze_x(const pz_maze *maze, pz_maze_cell cell);
uint32_t pz_maze_y(const pz_maze *maze, pz_maze_cell cell);

/* Finds the cell at (x, y), or fails with PZ_OUT_OF_BOUNDS and a message that calls it `name`. */
pz_status pz_maze_locate(const pz_maze *maze, const char *name, int64_t x, int64_t y,
                         pz_maze_cell *cell, pz_error *error);

/* The open sides of a cell. A passage is open from both ends, and none leads outside. */
unsigned pz_maze_exits(const pz_maze *maze, pz_maze_cell cell);

/* The sides of a cell that face another cell, wall or no wall. */
unsigned pz_maze_inner_sides(const pz_maze *maze, pz_maze_cell cell);

/* The cell beyond `side`, which must be an inner side. */
pz_maze_cell pz_maze_neighbour(const pz_maze *maze, pz_maze_cell cell, unsigned side);

/* Takes down the wall on `side`, which must be an inner side, or 0 for none. */
void pz_maze_open(pz_maze *maze, pz_maze_cell cell, unsigned side);

/* Writes the letters of a set of sides, such as "SE", and a NUL. */
void pz_maze_spell_sides(unsigned sides, char letters[sizeof PZ_SIDE_LETTERS]);

pz_maze_cell pz_maze_start(const pz_maze *maze);
void pz_maze_set_start(pz_maze *maze, pz_maze_cell start);

/* There is at least one goal. `position` must be below their count. */
size_t pz_maze_goal_count(const pz_maze *maze);
pz_maze_cell pz_maze_goal(const pz_maze *maze, size_t position);

bool pz_maze_is_goal(const pz_maze *maze, pz_maze_cell cell);

/* Replaces the goals with a copy of these, less any repeats, in O(goals). Fails with PZ_INVALID
 * for none or too many, or PZ_NO_MEMORY, leaving them as they were. */
pz_status pz_maze_set_goals(pz_maze *maze, const pz_maze_cell *goals, size_t count);

#endif
