/* Reducing a scene to tiles, and saying how it stands. */
#include "core/maze/drawing/view.h"

#include <inttypes.h>

/* Cells outside the view are passed over. Those above or left of it wrap round to large numbers. */
static void mark(pz_maze_view *view, uint32_t x, uint32_t y, unsigned flag) {
    uint32_t column = (x - view->left) / view->block;
    uint32_t row = (y - view->top) / view->block;
    if (column < view->columns && row < view->rows) {
        view->tiles[row * view->columns + column] |= (uint8_t)flag;
    }
}

static void mark_cell(pz_maze_view *view, pz_maze_cell cell, unsigned flag) {
    mark(view, pz_maze_x(view->scene->maze, cell), pz_maze_y(view->scene->maze, cell), flag);
}

static bool is_visited(const pz_maze_scene *scene, pz_maze_cell cell) {
    return pz_maze_search_has_visited(scene->search, cell);
}

static bool is_seen(const pz_maze_scene *scene, pz_maze_cell cell) {
    return !pz_maze_fog_hides(scene->fog, cell);
}

static void mark_where(pz_maze_view *view, bool (*test)(const pz_maze_scene *, pz_maze_cell),
                       unsigned flag) {
    uint32_t width = pz_maze_width(view->scene->maze);
    uint32_t height = pz_maze_height(view->scene->maze);
    uint32_t right = view->left + view->columns * view->block;
    uint32_t bottom = view->top + view->rows * view->block;
    for (uint32_t y = view->top; y < bottom && y < height; y++) {
        for (uint32_t x = view->left; x < right && x < width; x++) {
            if (test(view->scene, y * width + x)) {
                mark(view, x, y, flag);
            }
        }
    }
}

/* A move between two tiles is noted in the western or northern one. */
static void mark_move(pz_maze_view *view, pz_maze_cell from, pz_maze_cell to) {
    const pz_maze *maze = view->scene->maze;
    pz_maze_cell first = from < to ? from : to;
    uint32_t x = pz_maze_x(maze, first);
    uint32_t y = pz_maze_y(maze, first);
    bool across = pz_maze_y(maze, from) == pz_maze_y(maze, to);
    uint32_t crossed = across ? x + 1 - view->left : y + 1 - view->top;
    if (crossed % view->block == 0) {
        mark(view, x, y, across ? TILE_PATH_EAST : TILE_PATH_SOUTH);
    }
}

static bool mark_path(pz_maze_view *view, pz_allocator *memory) {
    pz_maze_cell *path = pz_maze_search_path(view->scene->search, memory);
    if (!path) {
        return false;
    }
    size_t size = pz_maze_search_progress(view->scene->search).path_size;
    for (size_t i = 0; i < size; i++) {
        mark_cell(view, path[i], TILE_PATH);
        if (i > 0) {
            mark_move(view, path[i - 1], path[i]);
        }
    }
    pz_free(memory, path);
    return true;
}

static bool mark_frontier(pz_maze_view *view, pz_allocator *memory) {
    pz_maze_cell *frontier = pz_maze_search_frontier(view->scene->search, memory);
    if (!frontier) {
        return false;
    }
    size_t size = pz_maze_search_progress(view->scene->search).frontier_size;
    for (size_t i = 0; i < size; i++) {
        mark_cell(view, frontier[i], TILE_FRONTIER);
    }
    pz_free(memory, frontier);
    return true;
}

static bool mark_search(pz_maze_view *view, pz_allocator *memory) {
    mark_where(view, is_visited, TILE_VISITED);
    return mark_path(view, memory) && mark_frontier(view, memory);
}

bool pz_maze_view_fill(pz_maze_view *view, pz_allocator *memory) {
    view->tiles = pz_allocate(memory, view->rows, view->columns);
    if (view->tiles && view->scene->fog) {
        mark_where(view, is_seen, TILE_SEEN);
    }
    return view->tiles && (!view->scene->search || mark_search(view, memory));
}

unsigned pz_maze_view_tile(const pz_maze_view *view, uint32_t column, uint32_t row) {
    return column < view->columns && row < view->rows ? view->tiles[row * view->columns + column]
                                                      : 0;
}

pz_maze_cell pz_maze_view_cell(const pz_maze_view *view, uint32_t column, uint32_t row) {
    return (view->top + row) * pz_maze_width(view->scene->maze) + view->left + column;
}

bool pz_maze_view_is_foggy(const pz_maze_view *view, uint32_t column, uint32_t row) {
    return view->scene->fog && !(pz_maze_view_tile(view, column, row) & TILE_SEEN);
}

bool pz_maze_view_has_wall(const pz_maze_view *view, uint32_t column, uint32_t row, unsigned side) {
    const pz_maze_scene *scene = view->scene;
    pz_maze_cell cell = pz_maze_view_cell(view, column, row);
    return pz_maze_fog_shows_wall(scene->fog, scene->maze, cell, side);
}

void pz_maze_caption_player(const pz_maze_scene *scene, pz_text *out) {
    const pz_maze *maze = scene->maze;
    pz_maze_player player = scene->player;
    pz_text_printf(out, "%" PRIu32 "x%" PRIu32 " maze, %s: ", pz_maze_width(maze),
                   pz_maze_height(maze), pz_maze_player_status(maze, player));
    pz_text_printf(out, "player at [%" PRIu32 ", %" PRIu32 "] after %" PRIu64 " move%s",
                   pz_maze_x(maze, player.cell), pz_maze_y(maze, player.cell), player.moves,
                   pz_plural(player.moves));
    if (player.bumps > 0) {
        pz_text_printf(out, " and %" PRIu64 " bump%s", player.bumps, pz_plural(player.bumps));
    }
}

void pz_maze_caption_search(const pz_maze_search *search, pz_text *out) {
    pz_maze_progress progress = pz_maze_search_progress(search);
    pz_text_printf(out, "%s %s: %" PRIu64 " step%s, %zu visited",
                   pz_maze_algorithm_name(progress.algorithm),
                   pz_maze_search_status_name(progress.status), progress.steps,
                   pz_plural(progress.steps), progress.visited);
    if (progress.status == PZ_MAZE_SOLVED) {
        pz_text_printf(out, ", length %zu", progress.path_size - 1);
    } else if (progress.status == PZ_MAZE_RUNNING) {
        pz_text_printf(out, ", %zu in the frontier", progress.frontier_size);
    }
}
