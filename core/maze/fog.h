/* Fog over a maze: it hides every cell where the player has not stood. Calls are O(1) unless noted.
 */
#ifndef PZ_MAZE_FOG_H
#define PZ_MAZE_FOG_H

#include "core/maze/maze.h"

typedef struct pz_maze_fog pz_maze_fog;

/* Hides all but the start, with a bit for each cell. NULL if memory is short; `pz_free` frees it.
 */
pz_maze_fog *pz_maze_fog_create(pz_allocator *memory, const pz_maze *maze);

void pz_maze_fog_set_seen(pz_maze_fog *fog, pz_maze_cell cell, bool is_seen);
uint32_t pz_maze_fog_seen_count(const pz_maze_fog *fog);

/* In these two, a NULL `fog` hides nothing. */
bool pz_maze_fog_hides(const pz_maze_fog *fog, pz_maze_cell cell);

/* Whether there is a wall on that side, and it is an outer wall or borders a cell that was seen. */
bool pz_maze_fog_shows_wall(const pz_maze_fog *fog, const pz_maze *maze, pz_maze_cell cell,
                            unsigned side);

#endif
