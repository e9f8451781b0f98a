/* Plays a candidate by logic, and has it repaired wherever logic runs out. */
#include "core/mines/no_guess/candidate.h"

/* The mine count is used once so few cells are unknown, as a person would use it. */
enum { ENDGAME_CELLS = 16 };

/* What a count of an endgame costs, in steps. */
enum { ENDGAME_STEPS = 100 };

static bool is_won(const pz_position *known) {
    return known->mines_left == 0 || known->mines_left == known->unknown_count;
}

static void open_cell(pz_candidate *candidate, uint32_t cell) {
    int number = 0;
    for (size_t i = 0; i < PZ_NEIGHBOURS; i++) {
        number += candidate->mines[cell + candidate->known.around[i]];
    }
    pz_position_open(&candidate->known, cell, number);
    candidate->steps++;
}

/* False if the allocator ended it. */
static bool follow_numbers(pz_candidate *candidate) {
    uint32_t cell = 0;
    while (pz_position_deduce(&candidate->known, &cell) &&
           pz_position_take_safe(&candidate->known, &cell)) {
        open_cell(candidate, cell);
        if (!pz_may_continue(candidate->known.memory, candidate->opened++)) {
            return false;
        }
    }
    return true;
}

static bool start(pz_candidate *candidate) {
    pz_position *known = &candidate->known;
    pz_position_reset(known, candidate->rules.mines);
    open_cell(candidate, pz_position_cell(known, candidate->click.row, candidate->click.col));
    if (!follow_numbers(candidate)) {
        return false;
    }
    candidate->pool.count = 0;
    for (uint32_t cell = 0; cell < known->size; cell++) {
        if (pz_position_is(known, cell, PZ_IS_UNKNOWN)) {
            candidate->pool.cells[candidate->pool.count++] = cell;
        }
    }
    candidate->steps += known->size / 4;
    return true;
}

/* Settles the cells that all the numbers and the mine count together show to be safe. */
static pz_status count_endgame(pz_candidate *candidate) {
    pz_position *known = &candidate->known;
    pz_count count;
    pz_position_tidy(known);
    pz_status status =
        pz_counter_count_position(candidate->counter, known, PZ_COUNT_LIMIT, false, &count);
    size_t kept = 0;
    for (size_t i = 0; status == PZ_OK && i < candidate->pool.count; i++) {
        uint32_t cell = candidate->pool.cells[i];
        if (!pz_position_is(known, cell, PZ_IS_UNKNOWN)) {
            continue;
        }
        if (pz_counter_chance(candidate->counter, cell) == 0) {
            pz_position_settle(known, cell, PZ_IS_SAFE);
        } else {
            candidate->pool.cells[kept++] = cell;
        }
    }
    candidate->pool.count = kept;
    candidate->steps += ENDGAME_STEPS;
    return status;
}

pz_status pz_candidate_play(pz_candidate *candidate, size_t step_limit) {
    const pz_position *known = &candidate->known;
    pz_status outcome = PZ_OK;
    bool has_memory = start(candidate);
    for (; has_memory && !is_won(known); has_memory = follow_numbers(candidate)) {
        const uint32_t unknown = known->unknown_count;
        if (unknown <= ENDGAME_CELLS && count_endgame(candidate) != PZ_OK) {
            return PZ_NO_MEMORY;
        }
        if (known->unknown_count == unknown) {
            outcome = PZ_NOT_GENERATED;
            if (candidate->steps >= step_limit || !pz_candidate_repair(candidate)) {
                break;
            }
        }
    }
    return has_memory ? outcome : PZ_NO_MEMORY;
}
