/* The wall follower walks with its left hand on the wall. A stack holds its way from the start: a
 * move pushes the next cell or, if that is on the stack, pops back to it, so the path has no dead
 * ends or circles. It misses any goal that its wall does not touch. */
#include "core/maze/search/algorithm.h"

/* A cell's byte in `trail` is the sum of the headings that the walker has had there, and this. */
enum { ON_STACK_FLAG = 16 };

static bool prepare(pz_maze_search *search) {
    search->trail = pz_allocate(search->memory, pz_maze_cell_count(search->maze), 1);
    search->heading = PZ_NORTH;
    return search->trail != NULL;
}

/* The first open side of left, ahead, right and back, or 0 in a sealed cell. */
static unsigned next_heading(const pz_maze_search *search) {
    static const uint8_t clockwise[] = {
        [PZ_NORTH] = PZ_EAST, [PZ_EAST] = PZ_SOUTH, [PZ_SOUTH] = PZ_WEST, [PZ_WEST] = PZ_NORTH};
    unsigned exits = search->marks[search->current] & PZ_ALL_SIDES;
    unsigned side = opposite_side(clockwise[search->heading]);
    while (exits && !(exits & side)) {
        side = clockwise[side];
    }
    return exits & side;
}

static pz_status push(pz_maze_search *search, pz_maze_cell cell, unsigned heading,
                      pz_maze_operation *done) {
    if (pz_stack_push(&search->stack, cell) != PZ_OK) {
        return PZ_NO_MEMORY;
    }
    *done = (pz_maze_operation){PZ_MAZE_PUSH, cell};
    visit_anew(search, cell, opposite_side(heading));
    search->trail[cell] |= ON_STACK_FLAG;
    return PZ_OK;
}

static void pop(pz_maze_search *search, pz_maze_operation *done) {
    done->verb = PZ_MAZE_POP;
    pz_stack_pop(&search->stack, &done->cell);
    search->trail[done->cell] &= PZ_ALL_SIDES;
    if (!pz_stack_peek(&search->stack, &search->path_end)) {
        search->progress.status = PZ_MAZE_GAVE_UP;
    }
}

static void arrive(pz_maze_search *search, pz_maze_cell cell, unsigned heading) {
    if (search->marks[cell] & GOAL_FLAG) {
        search->progress.status = PZ_MAZE_SOLVED;
    } else if (search->trail[cell] & heading) {
        search->progress.status = PZ_MAZE_GAVE_UP;
    }
    search->trail[cell] |= (uint8_t)heading;
    search->current = cell;
    search->heading = heading;
}

/* The walker stays where it is until the stack's top is the cell that it is moving to. */
static pz_status operate(pz_maze_search *search, pz_maze_operation *done) {
    pz_maze_progress *progress = &search->progress;
    bool starting = progress->steps == 0;
    unsigned heading = starting ? search->heading : next_heading(search);
    pz_maze_cell next = search->current + (starting ? 0 : search->maze->stride[heading]);
    if (search->trail[next] & ON_STACK_FLAG) {
        pop(search, done);
    } else if (push(search, next, heading, done) != PZ_OK) {
        return PZ_NO_MEMORY;
    }
    if (search->path_end == next) {
        arrive(search, next, heading);
    }
    progress->frontier_size = search->stack.count;
    progress->path_size = progress->status == PZ_MAZE_GAVE_UP ? 0 : search->stack.count;
    return PZ_OK;
}

static pz_status run(pz_maze_search *search, uint64_t count, pz_maze_operation *record) {
    return repeat(operate, search, count, record);
}

static pz_maze_cell next_cell(const pz_maze_search *search) {
    bool starting = search->progress.steps == 0;
    return search->current + (starting ? 0 : search->maze->stride[next_heading(search)]);
}

static void remember(const pz_maze_search *search, pz_maze_journal_entry *entry) {
    pz_maze_cell next = next_cell(search);
    entry->marks = search->marks[next];
    entry->trail = search->trail[next];
}

/* The walker is back where it stood, so it faces the same cell as it did then. */
static void take_back(pz_maze_search *search, const pz_maze_journal_entry *entry) {
    restore_stack(search, entry);
    search->trail[entry->cell] |= ON_STACK_FLAG;
    search->trail[next_cell(search)] = entry->trail;
}

const pz_maze_algorithm pz_wall_follower = {"wall-follower", prepare,   run,
                                            list_stack,      take_back, remember};
