/* What a search algorithm provides and works on. Private to this folder. */
#ifndef PZ_MAZE_ALGORITHM_H
#define PZ_MAZE_ALGORITHM_H

#include "core/base/queue.h"
#include "core/base/stack.h"
#include "core/maze/grid.h"
#include "core/maze/search/heap.h"
#include "core/maze/search/search.h"

/* What one operation did, and the members of the search as they were before it. */
typedef struct {
    pz_heap_entry waiting; /* the entry that it took or replaced, if any */
    pz_maze_cell cell;
    pz_maze_cell path_end, current;
    uint32_t path_size, level, left_in_level;
    bool added; /* it pushed or enqueued `cell` */
    uint8_t to_enqueue, heading;
    uint8_t marks, trail; /* of the cell that it went to; 0 will do for one never visited */
} pz_maze_journal_entry;

typedef struct {
    pz_maze_journal_entry *entries;
    size_t capacity;
    size_t count;
    uint64_t end; /* the search's steps after the newest entry */
} pz_maze_journal;

typedef struct {
    const char *name;
    /* Adds what it needs to a new search, or is NULL. False if memory is short. */
    bool (*prepare)(pz_maze_search *search);
    /* As `pz_maze_search_run`: a call of `repeat` with the algorithm's own operation. */
    pz_status (*run)(pz_maze_search *search, uint64_t count, pz_maze_operation *record);
    /* Fills `cells` in order. False if it needs `memory` to work in, and that is short. */
    bool (*list_frontier)(const pz_maze_search *search, pz_allocator *memory, pz_maze_cell *cells);
    /* Restores the frontier, and whatever is the algorithm's own, to before the latest operation.
     * The frontier has been that large before, so this needs no memory. */
    void (*take_back)(pz_maze_search *search, const pz_maze_journal_entry *entry);
    /* Notes what the next operation will overwrite. NULL if no cell is ever visited twice. */
    void (*remember)(const pz_maze_search *search, pz_maze_journal_entry *entry);
} pz_maze_algorithm;

const pz_maze_algorithm *pz_maze_algorithm_of(const pz_maze_search *search);

/* Goes back to before the first step in O(cells), and keeps the search's memory. */
void pz_maze_search_restart(pz_maze_search *search);

extern const pz_maze_algorithm pz_depth_first;
extern const pz_maze_algorithm pz_breadth_first;
extern const pz_maze_algorithm pz_a_star;
extern const pz_maze_algorithm pz_greedy;
extern const pz_maze_algorithm pz_wall_follower;

/* A search copies the maze's byte for each cell and keeps its own marks in the three spare bits,
 * so that one load tells all it needs: whether the cell is visited, and the side it was entered
 * by, which is the way back to the start. */
enum { VISITED_FLAG = 32, WAY_BACK_SHIFT = 6 };

struct pz_maze_search {
    pz_allocator *memory;
    const pz_maze *maze;
    pz_maze_progress progress;
    pz_maze_cell path_end;

    pz_maze_cell current; /* the cell last dequeued, or where the wall follower stands */

    /* Depth first, and the wall follower. */
    pz_stack stack;

    /* Every search with a queue. */
    unsigned to_enqueue; /* the exits of `current` whose cells are yet to be enqueued */
    size_t level;        /* the cells on its path */

    /* Breadth first. A level is all the cells at one distance from the start. */
    pz_queue queue;
    size_t left_in_level;

    /* A* and greedy. */
    pz_heap heap;
    uint16_t *estimates; /* each cell's Manhattan distance to the nearest goal */

    /* The wall follower. */
    unsigned heading;
    uint8_t *trail; /* a byte for each cell */

    pz_maze_journal journal;

    uint8_t marks[];
};

/* The side that a visited cell was entered by. For the start, which has none, it is arbitrary. */
static inline unsigned way_back(const pz_maze_search *search, pz_maze_cell cell) {
    return 1U << (search->marks[cell] >> WAY_BACK_SHIFT);
}

/* What a visit adds to the marks of a cell that it enters by `side`. */
static inline uint8_t visit_marks(unsigned side) {
    return (uint8_t)(VISITED_FLAG | side_number(side) << WAY_BACK_SHIFT);
}

/* Marks `cell`, entered by `side`, and makes it the end of the path. */
static inline void visit(pz_maze_search *search, pz_maze_cell cell, unsigned side) {
    search->marks[cell] |= visit_marks(side);
    search->progress.visited++;
    search->path_end = cell;
}

/* Like `visit`, for a cell that may have been visited by another way. */
static inline void visit_anew(pz_maze_search *search, pz_maze_cell cell, unsigned side) {
    search->progress.visited -= (search->marks[cell] & VISITED_FLAG) != 0;
    search->marks[cell] &= PZ_ALL_SIDES | GOAL_FLAG;
    visit(search, cell, side);
}

/* `side` if it leads to an unvisited cell, and otherwise 0. It may be 0 itself, which saves callers
 * a branch: the turns of a maze are just what a processor cannot predict. */
static inline unsigned if_unvisited(const pz_maze_search *search, pz_maze_cell cell,
                                    unsigned side) {
    bool unvisited = !(search->marks[cell + search->maze->stride[side]] & VISITED_FLAG);
    return side * unvisited;
}

static inline unsigned exits_to_unvisited(const pz_maze_search *search, pz_maze_cell cell) {
    unsigned exits = search->marks[cell] & PZ_ALL_SIDES;
    return if_unvisited(search, cell, exits & PZ_NORTH) |
           if_unvisited(search, cell, exits & PZ_SOUTH) |
           if_unvisited(search, cell, exits & PZ_EAST) |
           if_unvisited(search, cell, exits & PZ_WEST);
}

/* Does one operation of a running search and keeps its progress, but for `steps`, up to date.
 * Fails with PZ_NO_MEMORY, having changed nothing. */
typedef pz_status (*search_step)(pz_maze_search *search, pz_maze_operation *done);

/* Inline, so that each algorithm gets a loop of its own with no call through a pointer. */
static inline pz_status repeat(search_step operate, pz_maze_search *search, uint64_t count,
                               pz_maze_operation *record) {
    pz_maze_operation unrecorded;
    for (uint64_t i = 0; i < count && search->progress.status == PZ_MAZE_RUNNING; i++) {
        if (!pz_may_continue(search->memory, (size_t)i)) {
            return PZ_NO_MEMORY;
        }
        pz_status status = operate(search, record ? &record[i] : &unrecorded);
        if (status != PZ_OK) {
            return status;
        }
        search->progress.steps++;
    }
    return PZ_OK;
}

/* The operation of every search with a queue, given its own ways to add and remove a cell. */
static inline pz_status
enqueue_or_dequeue(pz_status (*enqueue)(pz_maze_search *search, pz_maze_cell cell,
                                        unsigned entered_by, pz_maze_operation *done),
                   void (*dequeue)(pz_maze_search *search, pz_maze_operation *done),
                   pz_maze_search *search, pz_maze_operation *done) {
    unsigned side = first_side(search->to_enqueue);
    if (!side && search->progress.steps > 0) {
        dequeue(search, done);
        return PZ_OK;
    }
    /* With no side to cross, this is the first operation, and `current` is the start. */
    pz_maze_cell next = search->current + search->maze->stride[side];
    pz_status status = enqueue(search, next, opposite_side(side), done);
    if (status == PZ_OK) {
        search->to_enqueue -= side;
    }
    return status;
}

/* Ends a dequeue that has set `current`, `level` and `to_enqueue`. */
static inline void finish_dequeue(pz_maze_search *search, pz_maze_operation *done) {
    pz_maze_progress *progress = &search->progress;
    *done = (pz_maze_operation){PZ_MAZE_DEQUEUE, search->current};
    progress->frontier_size--;
    if (search->marks[search->current] & GOAL_FLAG) {
        progress->status = PZ_MAZE_SOLVED;
        progress->path_size = search->level;
        search->path_end = search->current;
    } else if (progress->frontier_size == 0 && !search->to_enqueue) {
        progress->status = PZ_MAZE_UNSOLVABLE;
        progress->path_size = 0;
    }
}

/* The `list_frontier` of every search with a stack. */
static inline bool list_stack(const pz_maze_search *search, pz_allocator *memory,
                              pz_maze_cell *cells) {
    (void)memory;
    for (size_t i = 0; i < search->stack.count; i++) {
        cells[i] = pz_stack_at(&search->stack, i);
    }
    return true;
}

/* The `take_back` of every search with a stack. */
static inline void restore_stack(pz_maze_search *search, const pz_maze_journal_entry *entry) {
    pz_maze_cell top = 0;
    if (entry->added) {
        pz_stack_pop(&search->stack, &top);
    } else {
        pz_stack_push(&search->stack, entry->cell);
    }
}

#endif
