/* Plays a draft by logic, and has it repaired wherever logic runs out. */
#include "core/mines/no_guess/candidate.h"

/* The mine count is used once so few cells are unknown, as a person would use it. */
enum { ENDGAME_CELLS = 16 };

/* What a count of an endgame costs, in steps. */
enum { ENDGAME_STEPS = 100 };

static bool is_won(const pz_position *known) {
    return known->mines_left == 0 || known->mines_left == known->unknown_count;
}

static void open_cell(pz_draft *draft, uint32_t cell) {
    int number = 0;
    for (size_t i = 0; i < PZ_NEIGHBOURS; i++) {
        number += draft->mines[cell + draft->known.around[i]];
    }
    pz_position_open(&draft->known, cell, number);
    draft->steps++;
}

static void follow_numbers(pz_draft *draft) {
    uint32_t cell = 0;
    while (pz_position_deduce(&draft->known, &cell) &&
           pz_position_take_safe(&draft->known, &cell)) {
        open_cell(draft, cell);
    }
}

static void start(pz_draft *draft) {
    pz_position *known = &draft->known;
    pz_position_reset(known, draft->rules.mines);
    open_cell(draft, pz_position_cell(known, draft->click.row, draft->click.col));
    follow_numbers(draft);
    draft->pool.count = 0;
    for (uint32_t cell = 0; cell < known->size; cell++) {
        if (pz_position_is(known, cell, PZ_IS_UNKNOWN)) {
            draft->pool.cells[draft->pool.count++] = cell;
        }
    }
    draft->steps += known->size / 4;
}

/* Settles the cells that all the numbers and the mine count together show to be safe. */
static pz_status count_endgame(pz_draft *draft) {
    pz_position *known = &draft->known;
    pz_count count;
    pz_position_tidy(known);
    pz_status status =
        pz_counter_count_position(draft->counter, known, PZ_COUNT_LIMIT, false, &count);
    size_t kept = 0;
    for (size_t i = 0; status == PZ_OK && i < draft->pool.count; i++) {
        uint32_t cell = draft->pool.cells[i];
        if (!pz_position_is(known, cell, PZ_IS_UNKNOWN)) {
            continue;
        }
        if (pz_counter_chance(draft->counter, cell) == 0) {
            pz_position_settle(known, cell, PZ_IS_SAFE);
        } else {
            draft->pool.cells[kept++] = cell;
        }
    }
    draft->pool.count = kept;
    draft->steps += ENDGAME_STEPS;
    return status;
}

pz_status pz_draft_play(pz_draft *draft, size_t step_limit) {
    const pz_position *known = &draft->known;
    pz_status outcome = PZ_OK;
    for (start(draft); !is_won(known); follow_numbers(draft)) {
        const uint32_t unknown = known->unknown_count;
        if (unknown <= ENDGAME_CELLS && count_endgame(draft) != PZ_OK) {
            return PZ_NO_MEMORY;
        }
        if (known->unknown_count == unknown) {
            outcome = PZ_NOT_GENERATED;
            if (draft->steps >= step_limit || !pz_draft_repair(draft)) {
                break;
            }
        }
    }
    return outcome;
}
