/* A* and greedy search: breadth-first search's operations on a priority queue. Greedy takes the
 * cell that looks nearest to a goal. A* adds the moves made so far; as its estimate never falls by
 * more than one a move, a cell leaves the queue by a shortest way and never comes back. */
#include "core/maze/search/algorithm.h"

/* A rank is three numbers in one: the priority, then the estimate, then the step of the enqueue. */
enum { STEP_BITS = 26, ESTIMATE_BITS = 12, FAR = (1 << ESTIMATE_BITS) - 1 };

_Static_assert(2 * PZ_MAZE_MAX_SIDE < FAR, "an estimate must fit in its bits");
/* A cell is enqueued at most once from each side, and dequeued once. */
_Static_assert(5 * PZ_MAZE_MAX_SIDE * PZ_MAZE_MAX_SIDE < 1 << STEP_BITS, "a step must fit too");

static uint16_t nearer(uint16_t estimate, uint16_t of_neighbour) {
    return of_neighbour + 1 < estimate ? (uint16_t)(of_neighbour + 1) : estimate;
}

/* Carries estimates along a row, both ways. */
static void spread_along(uint16_t *row, size_t width) {
    for (size_t x = 1; x < width; x++) {
        row[x] = nearer(row[x], row[x - 1]);
    }
    for (size_t x = width - 1; x > 0; x--) {
        row[x - 1] = nearer(row[x - 1], row[x]);
    }
}

/* Gives every cell its Manhattan distance to the nearest goal, however many there are, in O(cells):
 * such a way runs along the goal's row and then up or down a column. */
static void estimate_all(const pz_maze *maze, uint16_t *estimates) {
    size_t width = maze->width;
    size_t count = pz_maze_cell_count(maze);
    for (size_t first = 0; first < count; first += width) {
        unsigned flags = 0;
        for (size_t cell = first; cell < first + width; cell++) {
            estimates[cell] = maze->cells[cell] & GOAL_FLAG ? 0 : FAR;
            flags |= maze->cells[cell];
        }
        if (flags & GOAL_FLAG) {
            spread_along(&estimates[first], width);
        }
    }
    for (size_t cell = width; cell < count; cell++) {
        estimates[cell] = nearer(estimates[cell], estimates[cell - width]);
    }
    for (size_t cell = count - 1; cell >= width; cell--) {
        estimates[cell - width] = nearer(estimates[cell - width], estimates[cell]);
    }
}

static bool prepare(pz_maze_search *search) {
    size_t count = pz_maze_cell_count(search->maze);
    search->estimates = pz_reallocate(search->memory, NULL, count, sizeof *search->estimates);
    if (!search->estimates || !pz_heap_init(&search->heap, search->memory, count)) {
        return false;
    }
    estimate_all(search->maze, search->estimates);
    return true;
}

static bool counts_moves(const pz_maze_search *search) {
    return search->progress.algorithm == PZ_MAZE_ASTAR;
}

/* The entry for a cell that is reached from the current one. */
static pz_heap_entry entry_for(const pz_maze_search *search, pz_maze_cell cell) {
    uint32_t moves = (uint32_t)search->level;
    uint64_t estimate = search->estimates[cell];
    uint64_t priority = estimate + (counts_moves(search) ? moves : 0);
    uint64_t rank = (priority << ESTIMATE_BITS | estimate) << STEP_BITS | search->progress.steps;
    return (pz_heap_entry){rank, cell, moves};
}

static pz_status enqueue(pz_maze_search *search, pz_maze_cell cell, unsigned entered_by,
                         pz_maze_operation *done) {
    if (search->marks[cell] & VISITED_FLAG) {
        pz_heap_promote(&search->heap, entry_for(search, cell));
    } else if (pz_heap_add(&search->heap, entry_for(search, cell)) != PZ_OK) {
        return PZ_NO_MEMORY;
    }
    *done = (pz_maze_operation){PZ_MAZE_ENQUEUE, cell};
    visit_anew(search, cell, entered_by);
    search->progress.path_size = search->level + 1;
    search->progress.frontier_size = search->heap.count;
    return PZ_OK;
}

/* Those of the current cell's `exits`, all to visited cells, that shorten a waiting cell's way. */
static unsigned shortcuts(const pz_maze_search *search, unsigned exits) {
    unsigned found = 0;
    for (; exits; exits -= first_side(exits)) {
        pz_maze_cell next = search->current + search->maze->stride[first_side(exits)];
        const pz_heap_entry *waiting = pz_heap_find(&search->heap, next);
        if (waiting && search->level < waiting->moves) {
            found |= first_side(exits);
        }
    }
    return found;
}

static void dequeue(pz_maze_search *search, pz_maze_operation *done) {
    pz_heap_entry best = pz_heap_take(&search->heap);
    search->current = best.cell;
    search->level = (size_t)best.moves + 1;
    search->to_enqueue = exits_to_unvisited(search, best.cell);
    if (counts_moves(search)) {
        unsigned exits = search->marks[best.cell] & PZ_ALL_SIDES;
        search->to_enqueue |= shortcuts(search, exits - search->to_enqueue);
    }
    finish_dequeue(search, done);
}

static pz_status operate(pz_maze_search *search, pz_maze_operation *done) {
    return enqueue_or_dequeue(enqueue, dequeue, search, done);
}

static pz_status run(pz_maze_search *search, uint64_t count, pz_maze_operation *record) {
    return repeat(operate, search, count, record);
}

static bool list_frontier(const pz_maze_search *search, pz_allocator *memory, pz_maze_cell *cells) {
    return pz_heap_list(&search->heap, memory, cells);
}

static void remember(const pz_maze_search *search, pz_maze_journal_entry *entry) {
    unsigned side = first_side(search->to_enqueue);
    if (side) {
        pz_maze_cell next = search->current + search->maze->stride[side];
        entry->marks = search->marks[next];
        if (entry->marks & VISITED_FLAG) {
            entry->waiting = *pz_heap_find(&search->heap, next);
        }
    } else if (search->heap.count > 0) {
        entry->waiting = pz_heap_peek(&search->heap);
    }
}

/* No two ranks are equal, so it does not matter where in the heap an entry comes to lie. */
static void take_back(pz_maze_search *search, const pz_maze_journal_entry *entry) {
    if (entry->added) {
        pz_heap_remove(&search->heap, entry->cell);
    }
    if (!entry->added || entry->marks & VISITED_FLAG) {
        pz_heap_add(&search->heap, entry->waiting);
    }
}

const pz_maze_algorithm pz_a_star = {"astar", prepare, run, list_frontier, take_back, remember};
const pz_maze_algorithm pz_greedy = {"greedy", prepare, run, list_frontier, take_back, remember};
