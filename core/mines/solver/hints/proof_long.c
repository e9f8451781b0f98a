/* Numbers prove a cell safe if they cannot be met with a mine on it. This gathers enough of them,
 * nearest first, and then leaves out what it can, farthest first. */
#include <string.h>

#include "core/mines/solver/hints/overlap.h"
#include "core/mines/solver/hints/proof.h"

/* In the counter's steps. */
enum {
    /* For the first proof by numbers alone: many times what one on an expert board takes. */
    FIRST_PROOF_STEPS = 400000,
    /* For what only makes a hint neater: a millisecond or two. */
    POLISH_STEPS = 20000,
};

/* Cells whose proofs are compared. */
enum { MAX_CANDIDATES = 8 };

typedef struct {
    const pz_position *seen;
    pz_counter *counter;
    pz_proof candidate; /* with room for every number */
    bool *is_listed;
    size_t steps, limit;
    pz_status status;
} prover;

static bool may_go_on(const prover *work) {
    return work->status == PZ_OK && work->steps < work->limit;
}

/* States a number's equation, given a mine on `mined`, which may be 0 for none. */
static void add_equation(prover *work, uint32_t number, uint32_t mined) {
    uint32_t cells[PZ_NEIGHBOURS];
    size_t count = pz_position_unknown_around(work->seen, number, cells);
    int needed = (int)work->seen->squares[number].needed;
    for (size_t i = 0; i < count; i++) {
        if (cells[i] == mined) {
            cells[i] = cells[--count];
            needed--;
        }
    }
    pz_counter_add(work->counter, number, needed, cells, count);
}

/* Whether the candidate holds without its numbers from `from` up to `to`. */
static bool holds_without(prover *work, size_t from, size_t to) {
    const pz_proof *candidate = &work->candidate;
    if (candidate->needs_count && work->seen->mines_left == 0) {
        return true;
    }
    pz_counter_clear(work->counter);
    for (size_t i = 0; i < candidate->numbers.count; i++) {
        if (i < from || i >= to) {
            add_equation(work, candidate->numbers.items[i], candidate->cell);
        }
    }
    int64_t mines = candidate->needs_count ? work->seen->mines_left - 1 : PZ_ANY_MINES;
    pz_count_request request = {work->seen->unknown_count - 1, mines, work->limit - work->steps,
                                .total_only = true};
    pz_count count;
    work->status = pz_counter_count(work->counter, request, &count);
    work->steps += count.steps + candidate->numbers.count;
    return work->status == PZ_OK && !count.is_possible;
}

static void list_numbers_around(prover *work, uint32_t cell) {
    for (size_t i = 0; i < PZ_NEIGHBOURS; i++) {
        uint32_t other = cell + work->seen->around[i];
        if (pz_position_is(work->seen, other, PZ_IS_OPEN) && !work->is_listed[other]) {
            work->is_listed[other] = true;
            work->candidate.numbers.items[work->candidate.numbers.count++] = other;
        }
    }
}

/* Starts a proof from all the numbers that are linked to the cell, breadth first. */
static void gather_linked(prover *work, uint32_t cell) {
    pz_proof *candidate = &work->candidate;
    candidate->cell = cell;
    candidate->numbers.count = 0;
    list_numbers_around(work, cell);
    for (size_t next = 0; next < candidate->numbers.count; next++) {
        uint32_t cells[PZ_NEIGHBOURS];
        size_t count =
            pz_position_unknown_around(work->seen, candidate->numbers.items[next], cells);
        for (size_t i = 0; i < count; i++) {
            list_numbers_around(work, cells[i]);
        }
    }
    for (size_t i = 0; i < candidate->numbers.count; i++) {
        work->is_listed[candidate->numbers.items[i]] = false;
    }
}

static void keep_nearest(prover *work) {
    size_t *count = &work->candidate.numbers.count;
    for (size_t kept = PZ_NEIGHBOURS; kept < *count && may_go_on(work); kept *= 2) {
        if (holds_without(work, kept, *count)) {
            *count = kept;
        }
    }
}

/* Tries to do without each run of so many numbers. */
static void drop_runs(prover *work, size_t length) {
    uint32_t *numbers = work->candidate.numbers.items;
    size_t *count = &work->candidate.numbers.count;
    for (size_t to = *count; to > 0 && may_go_on(work);) {
        size_t from = to > length ? to - length : 0;
        if (holds_without(work, from, to)) {
            memmove(numbers + from, numbers + to, (*count - to) * sizeof *numbers);
            *count -= to - from;
        }
        to = from;
    }
}

static void shorten(prover *work) {
    for (size_t length = work->candidate.numbers.count / 4; length > 1; length /= 4) {
        drop_runs(work, length);
    }
    drop_runs(work, 1);
}

static void keep_if_shorter(const pz_proof *candidate, pz_proof *best) {
    if (!best->cell || candidate->numbers.count < best->numbers.count) {
        best->cell = candidate->cell;
        best->needs_count = candidate->needs_count;
        best->numbers.count = candidate->numbers.count;
        memcpy(best->numbers.items, candidate->numbers.items,
               candidate->numbers.count * sizeof(uint32_t));
    }
}

/* Lists some cells that are safe whatever the mine count, and returns how many. */
static size_t list_candidates(prover *work, uint32_t cells[MAX_CANDIDATES]) {
    const pz_position *seen = work->seen;
    pz_counter_clear(work->counter);
    for (size_t i = 0; i < seen->numbers.count; i++) {
        add_equation(work, seen->numbers.cells[i], 0);
    }
    pz_count_request request = {seen->unknown_count, PZ_ANY_MINES, PZ_COUNT_LIMIT};
    pz_count count;
    work->status = pz_counter_count(work->counter, request, &count);
    bool has_chances = work->status == PZ_OK && count.is_possible;
    size_t found = 0;
    for (size_t i = 0; has_chances && i < pz_counter_cell_count(work->counter); i++) {
        uint32_t cell = pz_counter_cell(work->counter, i);
        if (found < MAX_CANDIDATES && pz_counter_chance(work->counter, cell) == 0) {
            cells[found++] = cell;
        }
    }
    return found;
}

static void prove_by_numbers(prover *work, pz_proof *best) {
    uint32_t cells[MAX_CANDIDATES];
    size_t count = list_candidates(work, cells);
    work->limit = FIRST_PROOF_STEPS;
    for (size_t i = 0; i < count && may_go_on(work); i++) {
        gather_linked(work, cells[i]);
        keep_nearest(work);
        shorten(work);
        if (i == 0 || may_go_on(work)) {
            keep_if_shorter(&work->candidate, best);
        }
        /* No proof by three numbers or fewer exists, so four is the shortest possible. */
        work->limit = best->numbers.count > PZ_OVERLAP_NUMBERS + 1 ? POLISH_STEPS : 0;
    }
}

/* A safe cell: if possible a loose one, since that is the easiest to explain. */
static uint32_t cell_to_count_for(const pz_position *seen, const pz_position *known) {
    uint32_t found = 0;
    for (uint32_t cell = 0; cell < known->size; cell++) {
        if (!pz_position_is(known, cell, PZ_IS_SAFE)) {
            continue;
        }
        if (pz_position_is_loose(seen, cell)) {
            return cell;
        }
        found = found ? found : cell;
    }
    return found;
}

static void prove_by_count(prover *work, uint32_t cell, pz_proof *best) {
    const pz_cell_list *all = &work->seen->numbers;
    work->candidate.cell = cell;
    work->candidate.needs_count = true;
    work->candidate.numbers.count = all->count;
    memcpy(work->candidate.numbers.items, all->cells, all->count * sizeof *all->cells);
    work->limit = POLISH_STEPS;
    shorten(work);
    keep_if_shorter(&work->candidate, best);
}

pz_status pz_prove_at_length(const pz_position *seen, pz_analysis *analysis, pz_proof *proof) {
    pz_allocator *memory = seen->memory;
    prover work = {seen, analysis->counter, .status = PZ_NO_MEMORY};
    work.is_listed = pz_allocate(memory, seen->size, sizeof *work.is_listed);
    size_t room = seen->numbers.count + 1;
    if (work.is_listed && PZ_ARRAY_RESERVE(memory, work.candidate.numbers, room) &&
        PZ_ARRAY_RESERVE(memory, proof->numbers, room)) {
        prove_by_numbers(&work, proof);
    }
    if (work.status == PZ_OK && !proof->cell) {
        prove_by_count(&work, cell_to_count_for(seen, &analysis->known), proof);
    }
    pz_free(memory, work.is_listed);
    pz_free(memory, work.candidate.numbers.items);
    return work.status;
}
