/* Breadth-first search in batches, for when no caller looks at each operation.
 *
 * Single operations branch on how many exits each cell has, which a processor cannot predict. A
 * batch first dequeues many cells of one level and lists their neighbours, with no such branch, and
 * then enqueues those that are unvisited. They join the queue in the same order either way. */
#include "core/maze/search/bfs_batch.h"

enum {
    MAX_BATCH = 256,               /* cells; the list of their neighbours takes 4 kB of stack */
    MAX_ENQUEUES = SIDE_COUNT - 1, /* after a dequeue, since one side is the way back */
    CELL_SHIFT = 8,                /* a visit is a cell, above the byte of marks that it gets */
};

_Static_assert(PZ_MAZE_MAX_SIDE <= (UINT32_MAX >> CELL_SHIFT) / PZ_MAZE_MAX_SIDE,
               "a visit must fit in 32 bits");

typedef struct {
    uint32_t visits[MAX_BATCH * SIDE_COUNT];
    size_t count;
} visit_list;

pz_maze_exit_table pz_maze_exit_table_of(const pz_maze *maze) {
    pz_maze_exit_table table = {0};
    for (unsigned sides = 0; sides <= PZ_ALL_SIDES; sides++) {
        for (unsigned left = sides; left; left -= first_side(left)) {
            unsigned side = first_side(left);
            table.visits[sides][table.counts[sides]++] =
                maze->stride[side] << CELL_SHIFT | visit_marks(opposite_side(side));
        }
    }
    return table;
}

static size_t lesser(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Dequeues `size` cells, or those before a goal, and returns how many. */
static size_t dequeue_many(pz_maze_search *search, size_t size, const pz_maze_exit_table *table,
                           visit_list *neighbours) {
    size_t dequeued = 0, count = 0;
    for (; dequeued < size; dequeued++) {
        pz_maze_cell cell = pz_queue_take(&search->queue);
        if (search->marks[cell] & GOAL_FLAG) {
            pz_queue_undo_dequeue(&search->queue, cell);
            break;
        }
        unsigned sides = search->marks[cell] & PZ_ALL_SIDES & ~way_back(search, cell);
        /* Writing all four is one vector operation. The next cell overwrites the spare ones. */
        for (size_t i = 0; i < SIDE_COUNT; i++) {
            neighbours->visits[count + i] = (cell << CELL_SHIFT) + table->visits[sides][i];
        }
        count += table->counts[sides];
        search->current = cell;
    }
    neighbours->count = count;
    return dequeued;
}

/* Returns how many were unvisited. The queue must have room for them. */
static size_t enqueue_unvisited(pz_maze_search *search, const visit_list *neighbours) {
    pz_queue queue = search->queue; /* a copy stays in registers, where no mark can alias it */
    pz_maze_cell last = search->path_end;
    for (size_t i = 0; i < neighbours->count; i++) {
        pz_maze_cell cell = neighbours->visits[i] >> CELL_SHIFT;
        if (!(search->marks[cell] & VISITED_FLAG)) {
            search->marks[cell] |= (uint8_t)neighbours->visits[i];
            pz_queue_put(&queue, cell);
            last = cell;
        }
    }
    size_t enqueued = queue.count - search->queue.count;
    search->queue = queue;
    search->path_end = last;
    return enqueued;
}

static void add_to_progress(pz_maze_search *search, size_t dequeued, size_t enqueued) {
    pz_maze_progress *progress = &search->progress;
    progress->steps += dequeued + enqueued;
    progress->visited += enqueued;
    progress->frontier_size = search->queue.count;
    if (enqueued > 0) {
        progress->path_size = search->level + 1;
    } else if (progress->frontier_size == 0) {
        progress->status = PZ_MAZE_UNSOLVABLE;
        progress->path_size = 0;
    }
}

bool pz_maze_run_batch(pz_maze_search *search, const pz_maze_exit_table *table, size_t most) {
    /* The start has no way back to leave out, and the enqueues that are still due come first. */
    if (search->level == 0 || search->to_enqueue) {
        return false;
    }
    bool begins_level = search->left_in_level == 0;
    size_t left_in_level = begins_level ? search->queue.count : search->left_in_level;
    size_t size = lesser(left_in_level, MAX_BATCH);
    size = lesser(size, most / (MAX_ENQUEUES + 1));
    size = lesser(size, pz_queue_room(&search->queue) / (MAX_ENQUEUES - 1));

    visit_list neighbours;
    size_t dequeued = dequeue_many(search, size, table, &neighbours);
    if (dequeued == 0) {
        return false;
    }
    search->level += begins_level;
    search->left_in_level = left_in_level - dequeued;
    add_to_progress(search, dequeued, enqueue_unvisited(search, &neighbours));
    return true;
}
