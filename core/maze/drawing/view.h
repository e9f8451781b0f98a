/* What both drawings share: a scene reduced to a bounded grid of tiles, and its captions. Private
 * to core/maze/. */
#ifndef PZ_MAZE_VIEW_H
#define PZ_MAZE_VIEW_H

#include "core/maze/drawing/draw.h"

/* What a tile holds: whatever any of its cells does. */
enum {
    TILE_VISITED = 1,
    TILE_FRONTIER = 2,
    TILE_PATH = 4,
    TILE_PATH_EAST = 8,   /* the path joins it to the next tile east */
    TILE_PATH_SOUTH = 16, /* likewise south */
    TILE_SEEN = 32,       /* in fog only */
};

typedef struct {
    const pz_maze_scene *scene;
    uint32_t left, top;     /* the first cell shown */
    uint32_t columns, rows; /* of tiles */
    uint32_t block;         /* a tile is this many cells wide and high */
    uint8_t *tiles;         /* in reading order */
} pz_maze_view;

/* Makes `tiles`, for the caller to free, from the other members. False if memory is short, and
 * they must be freed then too. */
bool pz_maze_view_fill(pz_maze_view *view, pz_allocator *memory);

/* What a tile holds. Past the last column or row, that is nothing. */
unsigned pz_maze_view_tile(const pz_maze_view *view, uint32_t column, uint32_t row);

/* Whether fog hides all of a tile's cells. */
bool pz_maze_view_is_foggy(const pz_maze_view *view, uint32_t column, uint32_t row);

/* These two are for a view whose tiles are single cells. A wall that fog hides does not count. */
pz_maze_cell pz_maze_view_cell(const pz_maze_view *view, uint32_t column, uint32_t row);
bool pz_maze_view_has_wall(const pz_maze_view *view, uint32_t column, uint32_t row, unsigned side);

/* Each appends one line, with no line end. */
void pz_maze_caption_player(const pz_maze_scene *scene, pz_text *out);
void pz_maze_caption_search(const pz_maze_search *search, pz_text *out);

#endif
