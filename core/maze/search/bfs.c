/* Breadth-first search: a queue hands out cells in order of their distance from the start, so the
 * first goal to come out is a nearest one, and its path a shortest. */
#include "core/maze/search/algorithm.h"
#include "core/maze/search/bfs_batch.h"

enum { OPERATIONS_PER_CHECK = 16384 }; /* as in `pz_may_continue` */

static pz_status enqueue(pz_maze_search *search, pz_maze_cell cell, unsigned entered_by,
                         pz_maze_operation *done) {
    if (pz_queue_enqueue(&search->queue, cell) != PZ_OK) {
        return PZ_NO_MEMORY;
    }
    *done = (pz_maze_operation){PZ_MAZE_ENQUEUE, cell};
    visit(search, cell, entered_by);
    search->progress.path_size = search->level + 1;
    search->progress.frontier_size++;
    return PZ_OK;
}

/* When one level has been dequeued, the queue holds exactly the next. Counting them off gives each
 * cell's distance without storing it. */
static void count_off(pz_maze_search *search) {
    if (search->left_in_level == 0) {
        search->level++;
        search->left_in_level = search->queue.count;
    }
    search->left_in_level--;
}

static void dequeue(pz_maze_search *search, pz_maze_operation *done) {
    count_off(search);
    pz_queue_dequeue(&search->queue, &search->current);
    search->to_enqueue = exits_to_unvisited(search, search->current);
    finish_dequeue(search, done);
}

static pz_status operate(pz_maze_search *search, pz_maze_operation *done) {
    return enqueue_or_dequeue(enqueue, dequeue, search, done);
}

/* Batches do nearly all of the operations, and those that they leave are done singly. */
static pz_status run_unrecorded(pz_maze_search *search, size_t count) {
    const pz_maze_progress *progress = &search->progress;
    pz_maze_exit_table table = pz_maze_exit_table_of(search->maze);
    uint64_t end = progress->steps + count;
    pz_status status = PZ_OK;
    while (status == PZ_OK && progress->steps < end && progress->status == PZ_MAZE_RUNNING) {
        if (!pz_maze_run_batch(search, &table, (size_t)(end - progress->steps))) {
            status = repeat(operate, search, 1, NULL);
        }
    }
    return status;
}

static pz_status run(pz_maze_search *search, uint64_t count, pz_maze_operation *record) {
    if (record) {
        return repeat(operate, search, count, record);
    }
    for (; count > OPERATIONS_PER_CHECK; count -= OPERATIONS_PER_CHECK) {
        pz_status status = run_unrecorded(search, OPERATIONS_PER_CHECK);
        if (status != PZ_OK || search->progress.status != PZ_MAZE_RUNNING) {
            return status;
        }
        if (!pz_can_allocate(search->memory)) {
            return PZ_NO_MEMORY;
        }
    }
    return run_unrecorded(search, (size_t)count);
}

static bool list_frontier(const pz_maze_search *search, pz_allocator *memory, pz_maze_cell *cells) {
    (void)memory;
    for (size_t i = 0; i < search->queue.count; i++) {
        cells[i] = pz_queue_at(&search->queue, i);
    }
    return true;
}

static void take_back(pz_maze_search *search, const pz_maze_journal_entry *entry) {
    if (entry->added) {
        pz_queue_undo_enqueue(&search->queue);
    } else {
        pz_queue_undo_dequeue(&search->queue, entry->cell);
    }
}

const pz_maze_algorithm pz_breadth_first = {"bfs", NULL, run, list_frontier, take_back};
