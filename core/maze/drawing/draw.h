/* A maze with its search and its player, drawn for a terminal or as a picture. */
#ifndef PZ_MAZE_DRAW_H
#define PZ_MAZE_DRAW_H

#include "core/maze/fog.h"
#include "core/maze/player.h"
#include "core/maze/search/search.h"

typedef struct {
    const pz_maze *maze;
    const pz_maze_search *search; /* NULL if there is none */
    pz_maze_player player;
    const pz_maze_fog *fog; /* NULL to show every cell */
} pz_maze_scene;

/* Both take O(cells) at most, write a bounded amount however large the maze, and set `out->failed`
 * if memory is short. */

/* Plain ASCII with coordinates, a legend and status lines. Of a large maze it shows the part
 * around the player, or around the end of the path until the player moves. */
void pz_maze_draw_text(const pz_maze_scene *scene, pz_text *out);

/* A maze whose walls would be too fine to see becomes an overview of the search, without them. */
void pz_maze_draw_svg(const pz_maze_scene *scene, pz_text *out);

#endif
