/* The journal of a search: a ring with an entry for each of its latest operations. */
#include "core/maze/search/journal.h"

#include "core/maze/search/algorithm.h"

enum {
    /* Keeps the journal about as large as a search, while whoever goes back further has taken so
     * many steps that starting again costs little more. */
    CELLS_PER_ENTRY = 8,
    MIN_DEPTH = 256,
    MAX_DEPTH = 100000, /* under five megabytes */
};

static size_t depth_of(const pz_maze_search *search) {
    size_t depth = pz_maze_cell_count(search->maze) / CELLS_PER_ENTRY;
    if (depth < MIN_DEPTH) {
        return MIN_DEPTH;
    }
    return depth < MAX_DEPTH ? depth : MAX_DEPTH;
}

/* The ring wraps only at its full depth, so growing it moves no entry. */
static bool reserve(pz_maze_search *search, uint64_t count) {
    pz_maze_journal *journal = &search->journal;
    size_t depth = depth_of(search);
    uint64_t steps = search->progress.steps;
    size_t needed = count < depth && steps + count < depth ? (size_t)(steps + count) : depth;
    if (needed <= journal->capacity) {
        return true;
    }
    size_t capacity = 2 * needed < depth ? 2 * needed : depth;
    pz_maze_journal_entry *entries =
        pz_reallocate(search->memory, journal->entries, capacity, sizeof *entries);
    if (!entries) {
        return false;
    }
    journal->entries = entries;
    journal->capacity = capacity;
    return true;
}

static void append(pz_maze_search *search, const pz_maze_journal_entry *entry) {
    pz_maze_journal *journal = &search->journal;
    size_t depth = depth_of(search);
    uint64_t step = search->progress.steps - 1;
    if (journal->end != step) {
        journal->count = 0; /* operations were left out, so the earlier ones are beyond reach */
    }
    journal->entries[step % depth] = *entry;
    journal->end = step + 1;
    journal->count += journal->count < depth;
}

static pz_status step_forward(pz_maze_search *search, pz_maze_operation *done) {
    const pz_maze_algorithm *algorithm = pz_maze_algorithm_of(search);
    pz_maze_journal_entry entry = {
        .path_end = search->path_end,
        .current = search->current,
        .path_size = (uint32_t)search->progress.path_size,
        .level = (uint32_t)search->level,
        .left_in_level = (uint32_t)search->left_in_level,
        .to_enqueue = (uint8_t)search->to_enqueue,
        .heading = (uint8_t)search->heading,
    };
    if (algorithm->remember) {
        algorithm->remember(search, &entry);
    }
    pz_status status = algorithm->run(search, 1, done);
    if (status == PZ_OK) {
        entry.cell = done->cell;
        entry.added = done->verb == PZ_MAZE_PUSH || done->verb == PZ_MAZE_ENQUEUE;
        append(search, &entry);
    }
    return status;
}

static void step_back(pz_maze_search *search) {
    pz_maze_journal *journal = &search->journal;
    pz_maze_progress *progress = &search->progress;
    journal->end = --progress->steps;
    journal->count--;
    const pz_maze_journal_entry *entry = &journal->entries[journal->end % depth_of(search)];
    search->path_end = entry->path_end;
    search->current = entry->current;
    search->level = entry->level;
    search->left_in_level = entry->left_in_level;
    search->to_enqueue = entry->to_enqueue;
    search->heading = entry->heading;
    if (entry->added) {
        search->marks[entry->cell] = search->maze->cells[entry->cell] | entry->marks;
        progress->visited -= !(entry->marks & VISITED_FLAG);
    }
    pz_maze_algorithm_of(search)->take_back(search, entry);
    progress->status = PZ_MAZE_RUNNING;
    progress->path_size = entry->path_size;
    /* An algorithm uses only one of the three. */
    progress->frontier_size = search->stack.count + search->queue.count + search->heap.count;
}

pz_status pz_maze_search_advance(pz_maze_search *search, uint64_t count,
                                 pz_maze_operation *record) {
    const pz_maze_progress *progress = &search->progress;
    if (progress->status != PZ_MAZE_RUNNING) {
        return PZ_OK;
    }
    if (!reserve(search, count)) {
        return PZ_NO_MEMORY;
    }
    /* What the journal would forget again is run at full speed. */
    uint64_t skipped = count > depth_of(search) ? count - depth_of(search) : 0;
    pz_status status = pz_maze_search_run(search, skipped, record);
    pz_maze_operation unrecorded;
    for (uint64_t i = skipped; i < count && status == PZ_OK && progress->status == PZ_MAZE_RUNNING;
         i++) {
        status = step_forward(search, record ? &record[i] : &unrecorded);
    }
    return status;
}

bool pz_maze_search_remembers(const pz_maze_search *search, uint64_t steps) {
    const pz_maze_journal *journal = &search->journal;
    return journal->end == search->progress.steps && steps <= journal->end &&
           journal->end - steps <= journal->count;
}

pz_status pz_maze_search_seek(pz_maze_search *search, uint64_t steps) {
    if (steps == PZ_MAZE_TO_THE_END) {
        return pz_maze_search_run(search, steps, NULL);
    }
    if (steps < search->progress.steps && !pz_maze_search_remembers(search, steps)) {
        pz_maze_search_restart(search);
    }
    while (steps < search->progress.steps) {
        step_back(search);
    }
    return pz_maze_search_advance(search, steps - search->progress.steps, NULL);
}
