/* POST /mazes/import: a maze from a file. */
#include "core/maze/files/files.h"

#include "api/kinds/mazes/mazes.h"

typedef struct {
    value start, goals;
} import_args;

const field maze_import_fields[] = {
    MAZE_END_FIELDS(import_args),
    {0},
};

static bool check_ends_are_free(const pz_maze_file *file, problem *fault) {
    pz_error error;
    pz_status status =
        pz_maze_file_check_free(file, "the start", pz_maze_start(file->maze), &error);
    if (!succeeded(fault, status, "start", &error)) {
        return false;
    }
    for (size_t i = 0; status == PZ_OK && i < pz_maze_goal_count(file->maze); i++) {
        status = pz_maze_file_check_free(file, "a goal", pz_maze_goal(file->maze, i), &error);
    }
    return succeeded(fault, status, "goals", &error);
}

static bool import(pz_maze_reader *read, const call *request, pz_span content, pz_text *payload) {
    const import_args *args = request->args;
    pz_maze_file file = {.memory = request->scratch};
    pz_error error;
    bool is_read = succeeded(request->fault, read(content, &file, &error), NULL, &error) &&
                   key_allows_size(request, pz_maze_width(file.maze), pz_maze_height(file.maze)) &&
                   maze_place_ends(&args->start, &args->goals, file.maze, request->fault) &&
                   check_ends_are_free(&file, request->fault);
    if (is_read) {
        maze_put_given(payload, file.maze);
    }
    pz_maze_file_free(&file);
    return is_read;
}

static bool import_maz(const call *request, pz_span file, pz_text *payload) {
    return import(pz_maze_read_maz, request, file, payload);
}

static bool import_map(const call *request, pz_span file, pz_text *payload) {
    return import(pz_maze_read_map, request, file, payload);
}

static bool import_num(const call *request, pz_span file, pz_text *payload) {
    return import(pz_maze_read_num, request, file, payload);
}

static bool import_grid(const call *request, pz_span file, pz_text *payload) {
    return import(pz_maze_read_grid, request, file, payload);
}

static bool import_grid_strictly(const call *request, pz_span file, pz_text *payload) {
    return import(pz_maze_read_grid_strictly, request, file, payload);
}

const file_reader maze_readers[] = {
    {"maz", pz_maze_is_maz, import_maz, SYNTAX_BINARY},
    {"map", pz_maze_is_map, import_map},
    {"num", pz_maze_is_num, import_num},
    {"grid", pz_maze_is_grid, import_grid, .read_strictly = import_grid_strictly},
    {0},
};
