/* POST /mazes: generates a maze, or takes the one that `cells` gives. */
#include "api/kinds/mazes/mazes.h"
#include "core/maze/cells.h"
#include "core/maze/generate.h"

static bool asks_for_fog(const void *args) {
    return ((const maze_create_args *)args)->fog.truth;
}

const field maze_create_fields[] = {
    {"width", FIELD_INT, offsetof(maze_create_args, width), .in_history = true, .fallback = "35",
     .min = 1, .max = PZ_MAZE_MAX_SIDE},
    {"height", FIELD_INT, offsetof(maze_create_args, height), .in_history = true, .fallback = "25",
     .min = 1, .max = PZ_MAZE_MAX_SIDE},
    {"generator", FIELD_CHOICE, offsetof(maze_create_args, generator), .in_history = true,
     .fallback = "backtracker", .choice = pz_maze_generator_name},
    {"seed", FIELD_SEED, offsetof(maze_create_args, seed), .in_history = true,
     .is_secret = asks_for_fog},
    {"loops", FIELD_NUMBER, offsetof(maze_create_args, loops), .in_history = true, .fallback = "0",
     .max = 1},
    {"cells", FIELD_TEXTS, offsetof(maze_create_args, cells), .max = PZ_MAZE_MAX_SIDE,
     .min_items = 1, .max_items = PZ_MAZE_MAX_SIDE},
    MAZE_END_FIELDS(maze_create_args),
    {"fog", FIELD_BOOL, offsetof(maze_create_args, fog), .in_history = true, .fallback = "false"},
    {0},
};

static bool read_given_maze(const call *request, pz_maze **maze) {
    const maze_create_args *args = request->args;
    const struct {
        const char *name;
        bool given;
    } rivals[] = {
        {"width", args->width.given},         {"height", args->height.given},
        {"generator", args->generator.given}, {"seed", args->seed.given},
        {"loops", args->loops.given},
    };
    for (size_t i = 0; i < PZ_COUNT(rivals); i++) {
        if (rivals[i].given) {
            return refuse(request->fault, PROBLEM_INVALID, rivals[i].name,
                          "%s is for generating a maze, but cells gives one; leave out one of them",
                          rivals[i].name);
        }
    }
    pz_error error;
    pz_status status =
        pz_maze_read_cells(request->scratch, args->cells.texts, args->cells.count, maze, &error);
    return succeeded(request->fault, status, "cells", &error) &&
           key_allows_size(request, pz_maze_width(*maze), pz_maze_height(*maze));
}

static bool make_blank_maze(const call *request, pz_maze **maze) {
    const maze_create_args *args = request->args;
    if (!key_allows_size(request, (size_t)args->width.integer, (size_t)args->height.integer)) {
        return false;
    }
    pz_status status = pz_maze_create(request->scratch, (uint32_t)args->width.integer,
                                      (uint32_t)args->height.integer, maze);
    return succeeded(request->fault, status, NULL, NULL);
}

pz_status maze_carve(pz_maze *maze, size_t generator, double loops, pz_span seed) {
    pz_key key = seed_key(seed, "maze");
    pz_rng rng = pz_rng_from_key(&key);
    pz_status status = pz_maze_generate(maze, generator, &rng);
    return status == PZ_OK ? pz_maze_add_loops(maze, loops, &rng) : status;
}

static bool generate(const call *request, pz_maze *maze) {
    const maze_create_args *args = request->args;
    pz_status status =
        maze_carve(maze, (size_t)args->generator.integer, args->loops.number, args->seed.text);
    return succeeded(request->fault, status, NULL, NULL);
}

static bool place_start(const value *start, pz_maze *maze, problem *fault) {
    pz_maze_cell cell = 0;
    pz_error error;
    pz_status status = pz_maze_locate(maze, "start", (int64_t)start->numbers[0],
                                      (int64_t)start->numbers[1], &cell, &error);
    if (status == PZ_OK) {
        pz_maze_set_start(maze, cell);
    }
    return succeeded(fault, status, "start", &error);
}

static bool place_goals(const value *goals, pz_maze *maze, problem *fault) {
    pz_maze_cell cells[PZ_MAZE_MAX_GOALS];
    for (size_t i = 0; i < goals->count; i++) {
        pz_error error;
        pz_status status = pz_maze_locate(maze, "a goal", (int64_t)goals->numbers[2 * i],
                                          (int64_t)goals->numbers[2 * i + 1], &cells[i], &error);
        if (!succeeded(fault, status, "goals", &error)) {
            return false;
        }
    }
    return succeeded(fault, pz_maze_set_goals(maze, cells, goals->count), NULL, NULL);
}

bool maze_place_ends(const value *start, const value *goals, pz_maze *maze, problem *fault) {
    return (!start->given || place_start(start, maze, fault)) &&
           (!goals->given || place_goals(goals, maze, fault));
}

bool maze_lay_out(const call *request, pz_maze **maze) {
    const maze_create_args *args = request->args;
    return (args->cells.given ? read_given_maze(request, maze) : make_blank_maze(request, maze)) &&
           maze_place_ends(&args->start, &args->goals, *maze, request->fault);
}

/* Generating comes last, so that a refusal does not wait for it. */
static bool build_maze(const call *request, pz_maze **maze) {
    const maze_create_args *args = request->args;
    return maze_lay_out(request, maze) && (args->cells.given || generate(request, *maze));
}

static void put_created(pz_text *out, const pz_maze *maze, const maze_create_args *args) {
    if (args->fog.truth) {
        maze_put_fog(out);
    }
    if (args->cells.given) {
        maze_put_given(out, maze);
    } else {
        maze_put_generated(out, maze, (size_t)args->generator.integer, args->seed.text);
    }
}

decision maze_decide_create(const call *request, proposal *out) {
    pz_maze *maze = NULL;
    bool built = build_maze(request, &maze);
    if (built) {
        put_created(out->payload, maze, request->args);
    }
    pz_maze_destroy(maze);
    return built ? CHANGED : REFUSED;
}

size_t maze_create_work(const call *request) {
    /* Reading a cell or giving it loops, packing it and unpacking it. */
    enum { WORK_PER_CELL = 4 };
    const maze_create_args *args = request->args;
    if (!args->cells.given) {
        uint32_t width = (uint32_t)args->width.integer;
        uint32_t height = (uint32_t)args->height.integer;
        return (size_t)WORK_PER_CELL * width * height +
               pz_maze_generator_work((size_t)args->generator.integer, width, height);
    }
    size_t cells = 0;
    for (size_t y = 0; y < args->cells.count; y++) {
        cells += args->cells.texts[y].size;
    }
    return WORK_PER_CELL * cells;
}
