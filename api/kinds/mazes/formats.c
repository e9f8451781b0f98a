/* A maze session as text, as a picture and as files. */
#include "api/kinds/mazes/mazes.h"
#include "core/maze/files/files.h"

static pz_maze_scene scene_of(const maze_state *game) {
    return (pz_maze_scene){game->maze, game->search, game->player, maze_fog_in_force(game)};
}

static bool write_text(const call *request, pz_text *out) {
    pz_maze_scene scene = scene_of(request->state);
    pz_maze_draw_text(&scene, out);
    return true;
}

static bool write_svg(const call *request, pz_text *out) {
    pz_maze_scene scene = scene_of(request->state);
    pz_maze_draw_svg(&scene, out);
    return true;
}

static const pz_maze *maze_of(const maze_state *game) {
    return game->maze;
}

static bool write_map(const call *request, pz_text *out) {
    pz_maze_write_map(maze_of(request->state), out);
    return true;
}

static bool write_num(const call *request, pz_text *out) {
    pz_maze_write_num(maze_of(request->state), out);
    return true;
}

static bool write_maz(const call *request, pz_text *out) {
    pz_maze_write_maz(maze_of(request->state), out);
    return true;
}

static bool may_export(const void *state, problem *fault) {
    return maze_may_reveal(state, "its files", "format", fault);
}

static bool may_export_maz(const void *state, problem *fault) {
    pz_error error;
    return may_export(state, fault) &&
           succeeded(fault, pz_maze_check_maz(maze_of(state), &error), "format", &error);
}

const format maze_formats[] = {
    {"text", MEDIA_TEXT, write_text},
    {"svg", MEDIA_SVG, write_svg},
    {"map", MEDIA_TEXT, write_map, may_export, .is_export = true},
    {"num", MEDIA_TEXT, write_num, may_export, .is_export = true},
    {"maz", MEDIA_BINARY, write_maz, may_export_maz, .is_export = true},
    {0},
};
