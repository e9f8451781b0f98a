/* The actions `step` and `solve`. A log entry holds only the target of the search: the algorithm,
 * and for `step` its steps in all. So `decide` runs no search, and a replay runs only that of the
 * last entry. */
#include <inttypes.h>

#include "api/kinds/mazes/mazes.h"
#include "core/maze/search/journal.h"

enum {
    /* Keeps the list of operations to a few megabytes. */
    MAX_STEP_COUNT = 100000,
    /* The `text` format lists only the latest, so that the maze stays on the screen. */
    NOTED_OPERATIONS = 10,
};

typedef struct {
    value algorithm, count;
} search_args;

/* clang-format off */
#define ALGORITHM_FIELD                                                                            \
    {"algorithm", FIELD_CHOICE, offsetof(search_args, algorithm), .in_history = true,              \
     .choice = pz_maze_algorithm_name}
/* clang-format on */

const field maze_step_fields[] = {
    ALGORITHM_FIELD,
    {"count", FIELD_INT, offsetof(search_args, count), .in_history = true, .fallback = "1",
     .min = 1, .max = MAX_STEP_COUNT},
    {0},
};

const field maze_solve_fields[] = {ALGORITHM_FIELD, {0}};

/* The progress of the search that a request refers to: the present one, or a new one. */
static pz_maze_progress search_meant(const call *request) {
    const maze_state *game = request->state;
    const value *algorithm = &((const search_args *)request->args)->algorithm;
    pz_maze_progress fresh = {
        .algorithm = algorithm->given ? (size_t)algorithm->integer : PZ_MAZE_BFS,
        .status = PZ_MAZE_RUNNING,
    };
    if (!game->search) {
        return fresh;
    }
    pz_maze_progress present = pz_maze_search_progress(game->search);
    return !algorithm->given || fresh.algorithm == present.algorithm ? present : fresh;
}

static void write_operations(const pz_maze *maze, const pz_maze_operation *operations, size_t count,
                             pz_text *out) {
    json_begin_array(out, "operations");
    for (size_t i = 0; i < count; i++) {
        json_begin_object(out, NULL);
        json_string(out, "op", pz_maze_verb_name(operations[i].verb));
        json_maze_cell(out, "cell", maze, operations[i].cell);
        json_end_object(out);
    }
    json_end_array(out);
}

static void note_operations(const pz_maze *maze, const pz_maze_operation *operations, size_t count,
                            pz_text *out) {
    size_t first = count > NOTED_OPERATIONS ? count - NOTED_OPERATIONS : 0;
    if (count == 0) {
        pz_text_add(out, "the search has ended; reset it, or name another algorithm\n");
    } else if (first > 0) {
        pz_text_printf(out, "the last %d of %zu operations:\n", NOTED_OPERATIONS, count);
    }
    for (size_t i = first; i < count; i++) {
        pz_maze_cell cell = operations[i].cell;
        pz_text_printf(out, "%s [%" PRIu32 ", %" PRIu32 "]\n",
                       pz_maze_verb_name(operations[i].verb), pz_maze_x(maze, cell),
                       pz_maze_y(maze, cell));
    }
}

static void report_operations(const pz_maze *maze, const pz_maze_operation *operations,
                              size_t count, const extras *reply) {
    if (large_extra(reply, "operations")) {
        write_operations(maze, operations, count, reply->large);
    }
    if (reply->note) {
        note_operations(maze, operations, count, reply->note);
    }
}

decision maze_decide_step(const call *request, proposal *out) {
    const maze_state *game = request->state;
    const search_args *args = request->args;
    if (!maze_may_reveal(game, "step", NULL, request->fault)) {
        return REFUSED;
    }
    pz_maze_progress search = search_meant(request);
    if (search.status != PZ_MAZE_RUNNING) {
        report_operations(game->maze, NULL, 0, &out->reply);
        return UNCHANGED;
    }
    put_unsigned(out->payload, search.algorithm);
    put_unsigned(out->payload, search.steps + (uint64_t)args->count.integer);
    return CHANGED;
}

decision maze_decide_solve(const call *request, proposal *out) {
    if (!maze_may_reveal(request->state, "solve", NULL, request->fault)) {
        return REFUSED;
    }
    pz_maze_progress search = search_meant(request);
    if (search.status != PZ_MAZE_RUNNING) {
        return UNCHANGED;
    }
    put_unsigned(out->payload, search.algorithm);
    return CHANGED;
}

size_t maze_step_work(const call *request) {
    /* Writing an operation costs more than doing it. */
    enum { WORK_PER_OPERATION = 8 };
    const maze_state *game = request->state;
    const search_args *args = request->args;
    size_t starting = search_meant(request).steps == 0 ? pz_maze_cell_count(game->maze) : 0;
    return starting + WORK_PER_OPERATION * (size_t)args->count.integer;
}

size_t maze_solve_work(const call *request) {
    const maze_state *game = request->state;
    /* Each cell is added to the frontier and taken from it. */
    return 2 * (size_t)pz_maze_cell_count(game->maze);
}

static uint64_t steps_of(const pz_maze_search *search) {
    return pz_maze_search_progress(search).steps;
}

/* Runs a search on to `steps` in all. Unless that is its end, the reply lists its operations. */
static pz_status run_and_report(const maze_state *game, pz_maze_search *search, uint64_t steps,
                                const extras *reply) {
    if (steps == PZ_MAZE_TO_THE_END) {
        return pz_maze_search_seek(search, steps);
    }
    uint64_t before = steps_of(search);
    uint64_t count = steps - before;
    if (count > MAX_STEP_COUNT) {
        return PZ_INVALID;
    }
    pz_maze_operation *operations = pz_allocate(game->memory, (size_t)count, sizeof *operations);
    pz_status status =
        operations ? pz_maze_search_advance(search, count, operations) : PZ_NO_MEMORY;
    if (status == PZ_OK) {
        report_operations(game->maze, operations, (size_t)(steps_of(search) - before), reply);
    }
    pz_free(game->memory, operations);
    return status;
}

static pz_status continue_search(maze_state *game, uint64_t steps, change *entry) {
    pz_status status = run_and_report(game, game->search, steps, &entry->reply);
    if (status != PZ_OK) {
        entry->is_state_lost = maze_settle(game) != PZ_OK; /* back to the target that it had */
    }
    return status;
}

/* The present search is kept until the new one has succeeded. */
static pz_status replace_search(maze_state *game, search_target target, const extras *reply) {
    pz_maze_search *search = NULL;
    pz_status status = pz_maze_search_create(game->memory, game->maze, target.algorithm, &search);
    if (status == PZ_OK) {
        status = run_and_report(game, search, target.steps, reply);
    }
    if (status != PZ_OK) {
        pz_maze_search_destroy(search);
        return status;
    }
    maze_swap_search(game, search);
    return PZ_OK;
}

static pz_status apply_target(maze_state *game, search_target target, change *entry) {
    if (entry->payload.failed || target.steps == 0) {
        return PZ_INVALID;
    }
    pz_status status = PZ_OK;
    if (!entry->replaying) {
        /* A solve goes further than a journal reaches, so it leaves the present search for an undo.
         */
        bool continues =
            target.steps != PZ_MAZE_TO_THE_END && maze_has_search_by(game, target.algorithm);
        status = continues ? continue_search(game, target.steps, entry)
                           : replace_search(game, target, &entry->reply);
    }
    if (status == PZ_OK) {
        maze_put_inverse(game, entry->inverse);
        game->target = target;
    }
    return status;
}

static size_t take_algorithm(decoder *in) {
    size_t algorithm = (size_t)take_unsigned(in, UINT8_MAX);
    in->failed |= !pz_maze_algorithm_name(algorithm);
    return algorithm;
}

pz_status maze_apply_step(void *state, change *entry) {
    size_t algorithm = take_algorithm(&entry->payload);
    uint64_t steps = take_unsigned(&entry->payload, UINT64_MAX);
    return apply_target(state, (search_target){algorithm, steps}, entry);
}

pz_status maze_apply_solve(void *state, change *entry) {
    search_target target = {take_algorithm(&entry->payload), PZ_MAZE_TO_THE_END};
    return apply_target(state, target, entry);
}
