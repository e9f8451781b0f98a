/* POST /mazes/import: a maze from a file. */
#include "core/maze/files/files.h"

#include <string.h>

#include "api/kinds/mazes/mazes.h"

enum { MAX_SYMBOL_BYTES = 64 }; /* a cell outside ASCII is compared with each character */

typedef struct {
    value start, goals, wall, free, start_mark, goal_mark;
} import_args;

const field maze_import_fields[] = {
    MAZE_END_FIELDS(import_args),
    {"wall", FIELD_TEXT, offsetof(import_args, wall), .min = 1, .max = MAX_SYMBOL_BYTES},
    {"free", FIELD_TEXT, offsetof(import_args, free), .min = 1, .max = MAX_SYMBOL_BYTES},
    {"start_mark", FIELD_TEXT, offsetof(import_args, start_mark), .min = 1,
     .max = MAX_SYMBOL_BYTES},
    {"goal_mark", FIELD_TEXT, offsetof(import_args, goal_mark), .min = 1, .max = MAX_SYMBOL_BYTES},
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

static pz_span characters_of(const value *symbol) {
    return symbol->given ? symbol->text : (pz_span){0};
}

static bool import(pz_maze_reader *read, const call *request, pz_span content, pz_text *payload) {
    const import_args *args = request->args;
    pz_maze_file file = {
        .memory = request->scratch,
        .symbols = {characters_of(&args->wall), characters_of(&args->free),
                    characters_of(&args->start_mark), characters_of(&args->goal_mark)},
        .is_end_given = args->start.given || args->goals.given,
    };
    pz_error error;
    bool is_read =
        succeeded(request->fault, pz_maze_check_symbols(&file.symbols, &error), NULL, &error) &&
        succeeded(request->fault, read(content, &file, &error), NULL, &error) &&
        key_allows_size(request, pz_maze_width(file.maze), pz_maze_height(file.maze)) &&
        maze_place_ends(&args->start, &args->goals, file.maze, request->fault) &&
        check_ends_are_free(&file, request->fault);
    if (is_read) {
        maze_put_given(payload, file.maze);
    }
    pz_maze_file_free(&file);
    return is_read;
}

/* Only a grid has solid and free characters, so naming them says that the file is one. */
static pz_maze_reader *unless_grid(pz_maze_reader *read, const call *request) {
    const import_args *args = request->args;
    return args->wall.given || args->free.given ? pz_maze_read_grid : read;
}

/* As a grid, such a map would be one open room. */
static bool lacks_named_wall(const call *request, pz_span file) {
    pz_span wall = characters_of(&((const import_args *)request->args)->wall);
    for (size_t i = 0; i < wall.size; i++) {
        if (file.size && memchr(file.data, wall.data[i], file.size)) {
            return false;
        }
    }
    return wall.size > 0;
}

static bool import_maz(const call *request, pz_span file, pz_text *payload) {
    return import(pz_maze_read_maz, request, file, payload);
}

static bool import_map(const call *request, pz_span file, pz_text *payload) {
    pz_maze_reader *read =
        lacks_named_wall(request, file) ? pz_maze_read_map : unless_grid(pz_maze_read_map, request);
    return import(read, request, file, payload);
}

static bool import_num(const call *request, pz_span file, pz_text *payload) {
    return import(unless_grid(pz_maze_read_num, request), request, file, payload);
}

static bool import_movingai(const call *request, pz_span file, pz_text *payload) {
    return import(pz_maze_read_movingai, request, file, payload);
}

static bool import_grid(const call *request, pz_span file, pz_text *payload) {
    return import(pz_maze_read_grid, request, file, payload);
}

static bool import_grid_strictly(const call *request, pz_span file, pz_text *payload) {
    return import(pz_maze_read_grid_strictly, request, file, payload);
}

const file_reader maze_readers[] = {
    {"maz", pz_maze_is_maz, import_maz, SYNTAX_BINARY},
    {"movingai", pz_maze_is_movingai, import_movingai},
    {"map", pz_maze_is_map, import_map},
    {"num", pz_maze_is_num, import_num},
    {"grid", pz_maze_is_grid, import_grid, .read_strictly = import_grid_strictly},
    {0},
};
