/* A maze in ASCII posts and walls. */
#include <inttypes.h>

#include "core/maze/drawing/view.h"

enum {
    /* Up to this width, four characters a cell fit in 80 columns; past it a cell gets two. */
    ROOMY_WIDTH = 18,
    /* The most cells shown each way: about what a full-screen terminal holds across. */
    WINDOW = 100,
    /* Narrow cells have room for the number of every fifth column. */
    LABEL_EVERY = 5,
    LABEL_WIDTH = 4,
};

/* Spaces on each side of a cell's symbol. */
static size_t padding(const pz_maze_view *view) {
    return view->columns <= ROOMY_WIDTH ? 1 : 0;
}

static char symbol(const pz_maze_view *view, uint32_t column, uint32_t row) {
    const pz_maze_scene *scene = view->scene;
    pz_maze_cell cell = pz_maze_view_cell(view, column, row);
    unsigned tile = pz_maze_view_tile(view, column, row);
    /* The first that applies is shown. */
    const struct {
        bool applies;
        char symbol;
    } symbols[] = {
        {cell == scene->player.cell, '@'},
        {pz_maze_is_goal(scene->maze, cell), 'G'},
        {cell == pz_maze_start(scene->maze), 'S'},
        {pz_maze_view_is_foggy(view, column, row), '?'},
        {tile & TILE_PATH, '*'},
        {tile & TILE_FRONTIER, 'o'},
        {tile & TILE_VISITED, '.'},
    };
    for (size_t i = 0; i < PZ_COUNT(symbols); i++) {
        if (symbols[i].applies) {
            return symbols[i].symbol;
        }
    }
    return ' ';
}

static void draw_column_numbers(const pz_maze_view *view, pz_text *out) {
    size_t pitch = 2 + 2 * padding(view);
    size_t line_start = out->size;
    for (uint32_t column = 0; column < view->columns && !out->failed; column++) {
        uint32_t x = view->left + column;
        if (padding(view) || x % LABEL_EVERY == 0) {
            size_t position = LABEL_WIDTH + 1 + column * pitch + pitch / 2;
            pz_text_repeat(out, ' ', position - (out->size - line_start));
            pz_text_add_integer(out, x);
        }
    }
    pz_text_add_char(out, '\n');
}

/* The line above a row, or below it. */
static void draw_walls(const pz_maze_view *view, uint32_t row, unsigned side, pz_text *out) {
    pz_text_repeat(out, ' ', LABEL_WIDTH + 1);
    for (uint32_t column = 0; column < view->columns; column++) {
        pz_text_add_char(out, '+');
        pz_text_repeat(out, pz_maze_view_has_wall(view, column, row, side) ? '-' : ' ',
                       1 + 2 * padding(view));
    }
    pz_text_add(out, "+\n");
}

static void draw_cells(const pz_maze_view *view, uint32_t row, pz_text *out) {
    pz_text_printf(out, "%*" PRIu32 " ", LABEL_WIDTH, view->top + row);
    pz_text_add(out, pz_maze_view_has_wall(view, 0, row, PZ_WEST) ? "|" : " ");
    for (uint32_t column = 0; column < view->columns; column++) {
        pz_text_repeat(out, ' ', padding(view));
        pz_text_add_char(out, symbol(view, column, row));
        pz_text_repeat(out, ' ', padding(view));
        pz_text_add(out, pz_maze_view_has_wall(view, column, row, PZ_EAST) ? "|" : " ");
    }
    pz_text_add_char(out, '\n');
}

static void draw_captions(const pz_maze_view *view, pz_text *out) {
    const pz_maze_scene *scene = view->scene;
    pz_text_add(out, "@ player  S start  G goal");
    pz_text_add(out, scene->fog ? "  ? unseen" : "");
    pz_text_add(out, scene->search ? "  * path  o frontier  . visited\n" : "\n");
    if (view->columns * view->rows < pz_maze_cell_count(scene->maze)) {
        pz_text_printf(
            out, "showing only x %" PRIu32 " to %" PRIu32 " and y %" PRIu32 " to %" PRIu32 "\n",
            view->left, view->left + view->columns - 1, view->top, view->top + view->rows - 1);
    }
    pz_maze_caption_player(scene, out);
    pz_text_add_char(out, '\n');
    if (scene->search) {
        pz_maze_caption_search(scene->search, out);
        pz_text_add_char(out, '\n');
    }
}

static pz_maze_cell focus_of(const pz_maze_scene *scene) {
    bool follows_search = scene->search && scene->player.moves == 0;
    return follows_search ? pz_maze_search_path_end(scene->search) : scene->player.cell;
}

/* Where a window starts that has `focus` as near its middle as the maze's `size` allows. */
static uint32_t window_start(uint32_t focus, uint32_t size) {
    if (size <= WINDOW || focus < WINDOW / 2) {
        return 0;
    }
    return focus + WINDOW / 2 > size ? size - WINDOW : focus - WINDOW / 2;
}

void pz_maze_draw_text(const pz_maze_scene *scene, pz_text *out) {
    uint32_t width = pz_maze_width(scene->maze);
    uint32_t height = pz_maze_height(scene->maze);
    pz_maze_view view = {
        .scene = scene,
        .left = window_start(pz_maze_x(scene->maze, focus_of(scene)), width),
        .top = window_start(pz_maze_y(scene->maze, focus_of(scene)), height),
        .columns = width < WINDOW ? width : WINDOW,
        .rows = height < WINDOW ? height : WINDOW,
        .block = 1,
    };
    if (pz_maze_view_fill(&view, out->memory)) {
        draw_column_numbers(&view, out);
        draw_walls(&view, 0, PZ_NORTH, out);
        for (uint32_t row = 0; row < view.rows; row++) {
            draw_cells(&view, row, out);
            draw_walls(&view, row, PZ_SOUTH, out);
        }
        draw_captions(&view, out);
    } else {
        out->failed = true;
    }
    pz_free(out->memory, view.tiles);
}
