/* A maze session as JSON, and the work of writing it. */
#include "api/kinds/mazes/mazes.h"
#include "core/maze/cells.h"
#include "core/maze/generate.h"

void json_maze_cell(pz_text *out, const char *name, const pz_maze *maze, pz_maze_cell cell) {
    json_begin_array(out, name);
    json_integer(out, NULL, pz_maze_x(maze, cell));
    json_integer(out, NULL, pz_maze_y(maze, cell));
    json_end_array(out);
}

static void write_goals(const pz_maze *maze, pz_text *out) {
    json_begin_array(out, "goals");
    for (size_t i = 0; i < pz_maze_goal_count(maze); i++) {
        json_maze_cell(out, NULL, maze, pz_maze_goal(maze, i));
    }
    json_end_array(out);
}

static void write_cells(const pz_maze *maze, const pz_maze_fog *fog, pz_text *out) {
    uint32_t width = pz_maze_width(maze);
    json_begin_array(out, "cells");
    for (uint32_t y = 0; y < pz_maze_height(maze); y++) {
        char *row = json_plain_string(out, NULL, width);
        if (row) {
            pz_maze_write_cells(maze, y, row);
        }
        for (uint32_t x = 0; row && fog && x < width; x++) {
            if (pz_maze_fog_hides(fog, y * width + x)) {
                row[x] = '?';
            }
        }
    }
    json_end_array(out);
}

static void write_visited_cells(const maze_state *game, pz_text *out) {
    uint32_t width = pz_maze_width(game->maze);
    json_begin_array(out, "visited_cells");
    for (uint32_t y = 0; y < pz_maze_height(game->maze); y++) {
        char *row = json_plain_string(out, NULL, width);
        for (uint32_t x = 0; row && x < width; x++) {
            row[x] = pz_maze_search_has_visited(game->search, y * width + x) ? '1' : '0';
        }
    }
    json_end_array(out);
}

/* Frees `cells`, which is NULL if memory was short. */
static void write_list(const pz_maze *maze, const char *name, pz_maze_cell *cells, size_t size,
                       pz_text *out) {
    out->failed |= !cells;
    json_begin_array(out, name);
    for (size_t i = 0; cells && i < size; i++) {
        json_maze_cell(out, NULL, maze, cells[i]);
    }
    json_end_array(out);
    pz_free(out->memory, cells);
}

static void write_search(const maze_state *game, omissions omitted, pz_text *out) {
    pz_maze_progress progress = pz_maze_search_progress(game->search);
    json_begin_object(out, "search");
    json_string(out, "algorithm", pz_maze_algorithm_name(progress.algorithm));
    json_string(out, "status", pz_maze_search_status_name(progress.status));
    json_integer(out, "steps", (int64_t)progress.steps);
    json_integer(out, "visited", (int64_t)progress.visited);
    if (progress.status == PZ_MAZE_SOLVED) {
        json_integer(out, "length", (int64_t)progress.path_size - 1);
    } else {
        json_null(out, "length");
    }
    if (!is_omitted(omitted, "visited_cells")) {
        write_visited_cells(game, out);
    }
    if (!is_omitted(omitted, "path")) {
        write_list(game->maze, "path", pz_maze_search_path(game->search, out->memory),
                   progress.path_size, out);
    }
    if (!is_omitted(omitted, "frontier")) {
        write_list(game->maze, "frontier", pz_maze_search_frontier(game->search, out->memory),
                   progress.frontier_size, out);
    }
    json_end_object(out);
}

void maze_describe_outline(const pz_maze *maze, size_t origin, pz_text *out) {
    json_integer(out, "width", pz_maze_width(maze));
    json_integer(out, "height", pz_maze_height(maze));
    json_maze_cell(out, "start", maze, pz_maze_start(maze));
    write_goals(maze, out);
    json_string(out, "generator", origin ? pz_maze_generator_name(origin - 1) : NULL);
}

void maze_describe(const void *state, session_view shown, pz_text *out) {
    const maze_state *game = state;
    const pz_maze *maze = game->maze;
    const pz_maze_fog *fog = maze_fog_in_force(game);
    maze_describe_outline(maze, game->origin, out);
    json_bool(out, "fog", game->fog != NULL);
    if (game->origin && !fog) {
        json_span(out, "seed", pz_text_span(&game->seed));
    } else {
        json_null(out, "seed");
    }
    if (!is_omitted(shown.omitted, "cells")) {
        write_cells(maze, fog, out);
    }
    json_maze_cell(out, "player", maze, game->player.cell);
    json_integer(out, "moves", (int64_t)game->player.moves);
    json_integer(out, "bumps", (int64_t)game->player.bumps);
    json_integer(out, "elapsed_ms", maze_elapsed_ms(game));
    json_string(out, "status", pz_maze_player_status(maze, game->player));
    if (game->search) {
        write_search(game, shown.omitted, out);
    } else {
        json_null(out, "search");
    }
}

/* The work of the path and the frontier, whose cells are written one by one. */
static size_t search_size(const maze_state *game) {
    enum { WORK_PER_LISTED_CELL = 4 };
    if (!game->search) {
        return 0;
    }
    pz_maze_progress progress = pz_maze_search_progress(game->search);
    return WORK_PER_LISTED_CELL * (progress.path_size + progress.frontier_size);
}

size_t maze_size(const void *state) {
    /* A picture passes over the grid once for each thing that it shows. */
    enum { WORK_PER_DRAWN_CELL = 4 };
    const maze_state *game = state;
    return WORK_PER_DRAWN_CELL * (size_t)pz_maze_cell_count(game->maze) + search_size(game);
}

size_t maze_json_size(const void *state) {
    /* In a row string a cell is a single byte. */
    enum { CELLS_PER_UNIT = 4 };
    const maze_state *game = state;
    return pz_maze_cell_count(game->maze) / CELLS_PER_UNIT + search_size(game);
}
