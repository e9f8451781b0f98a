/* Moves mines to free a stuck player.
 *
 * A move between unknown cells undoes no deduction from one number or two. A number that was used
 * alone has no unknown neighbour left. Two that were used together share all that they have left,
 * so they change alike, and only their difference mattered. Such moves come first; the others may
 * spoil something, which the next pass finds. */
#include "core/mines/no_guess/candidate.h"

/* A repair compares this many numbers, and picks the one that needs the fewest mines moved. */
enum { NUMBERS_COMPARED = 6 };

/* A cell to swap with is sought in ever wider squares, up to this far away. */
enum { CLOSE_REACH = 8, TRIES_PER_REACH = 6 };

/* Cell 0 lies in the border, so it can stand for none. */
enum { NO_CELL = 0 };

/* Makes the unknown neighbours of a number all mines or all clear. */
typedef struct {
    uint32_t number;
    bool fills;
    int moves;
} plan;

/* Picks a random cell of a list that is not empty, and moves it to the end of the list. */
static uint32_t draw(pz_candidate *candidate, pz_cell_list *list) {
    uint32_t *drawn = &list->cells[pz_rng_below(&candidate->rng, (uint32_t)list->count)];
    uint32_t cell = *drawn;
    *drawn = list->cells[list->count - 1];
    list->cells[list->count - 1] = cell;
    candidate->steps++;
    return cell;
}

static uint32_t draw_unknown(pz_candidate *candidate) {
    for (;; candidate->pool.count--) {
        uint32_t cell = draw(candidate, &candidate->pool);
        if (pz_position_is(&candidate->known, cell, PZ_IS_UNKNOWN)) {
            return cell;
        }
    }
}

/* A number beside an unknown cell, or NO_CELL. */
static uint32_t draw_number(pz_candidate *candidate) {
    for (pz_cell_list *numbers = &candidate->known.numbers; numbers->count; numbers->count--) {
        uint32_t cell = draw(candidate, numbers);
        if (candidate->known.squares[cell].unknown) {
            return cell;
        }
    }
    return NO_CELL;
}

static bool is_beside(const pz_position *known, uint32_t cell, uint32_t other) {
    return other != NO_CELL && pz_candidate_distance(pz_position_place(known, cell),
                                                     pz_position_place(known, other)) <= 1;
}

/* An unknown cell, with a mine or without, that is not beside `avoided`. There must be one. */
static uint32_t draw_swap_cell(pz_candidate *candidate, bool has_mine, uint32_t avoided) {
    for (;;) {
        uint32_t cell = draw_unknown(candidate);
        if (candidate->mines[cell] == has_mine && !is_beside(&candidate->known, cell, avoided)) {
            return cell;
        }
    }
}

/* The same, but close to `avoided` if it can, so that a repair stays local. */
static uint32_t draw_close_swap_cell(pz_candidate *candidate, bool has_mine, uint32_t avoided) {
    const pz_position *known = &candidate->known;
    const pz_mines_cell centre = pz_position_place(known, avoided);
    for (uint32_t reach = 2; reach <= CLOSE_REACH; reach++) {
        for (int i = 0; i < TRIES_PER_REACH; i++, candidate->steps++) {
            uint32_t row = centre.row + pz_rng_below(&candidate->rng, 2 * reach + 1) - reach;
            uint32_t col = centre.col + pz_rng_below(&candidate->rng, 2 * reach + 1) - reach;
            uint32_t cell = pz_position_cell(known, row, col);
            if (row < known->rows && col < known->cols &&
                pz_position_is(known, cell, PZ_IS_UNKNOWN) && candidate->mines[cell] == has_mine &&
                !is_beside(known, cell, avoided)) {
                return cell;
            }
        }
    }
    return draw_swap_cell(candidate, has_mine, avoided);
}

static void flip(pz_candidate *candidate, uint32_t cell) {
    candidate->mines[cell] ^= 1;
    pz_position_renumber(&candidate->known, cell, candidate->mines[cell] ? 1 : -1);
}

/* Its `moves` are 0 if the other unknown cells cannot give or take that many mines. */
static plan plan_for(const pz_position *known, uint32_t number, bool fills) {
    const int mines = (uint8_t)known->squares[number].needed; /* never negative here */
    const int clear = pz_bit_count(known->squares[number].unknown) - mines;
    const int64_t partners =
        fills ? known->mines_left - mines : known->unknown_count - known->mines_left - clear;
    const int moves = fills ? clear : mines;
    return (plan){number, fills, moves <= partners ? moves : 0};
}

static plan choose_plan(pz_candidate *candidate, bool fills) {
    plan best = {0};
    for (int i = 0; i < NUMBERS_COMPARED && best.moves != 1; i++) {
        plan next = plan_for(&candidate->known, draw_number(candidate), fills);
        if (next.moves && (!best.moves || next.moves < best.moves)) {
            best = next;
        }
    }
    return best;
}

static void carry_out(pz_candidate *candidate, plan chosen) {
    uint32_t cells[PZ_NEIGHBOURS];
    size_t count = pz_position_unknown_around(&candidate->known, chosen.number, cells);
    for (size_t i = 0; i < count; i++) {
        if (candidate->mines[cells[i]] != chosen.fills) {
            flip(candidate, draw_close_swap_cell(candidate, chosen.fills, chosen.number));
            flip(candidate, cells[i]);
        }
    }
}

/* No number sees an unknown cell, so known mines wall them in. Moves one of those inside. */
static void breach_wall(pz_candidate *candidate) {
    pz_position *known = &candidate->known;
    uint32_t wall = NO_CELL;
    while (!pz_position_is(known, wall, PZ_IS_MINE)) {
        wall = draw_unknown(candidate);
        wall += known->around[pz_rng_below(&candidate->rng, PZ_NEIGHBOURS)];
    }
    flip(candidate, draw_swap_cell(candidate, false, NO_CELL));
    pz_position_retract(known, wall);
    flip(candidate, wall);
    pz_position_settle(known, wall, PZ_IS_SAFE);
}

/* No swap among the unknown cells helps, so this swaps one of them with a known cell. */
static void trade_with_known(pz_candidate *candidate) {
    const pz_position *known = &candidate->known;
    const uint32_t cell = draw_unknown(candidate);
    for (size_t tries = 0; tries < known->size; tries++, candidate->steps++) {
        uint32_t other = pz_rng_below(&candidate->rng, (uint32_t)known->size);
        if (known->squares[other].state == (candidate->mines[cell] ? PZ_IS_OPEN : PZ_IS_MINE) &&
            pz_candidate_distance(pz_position_place(known, other), candidate->click) >
                candidate->clear_radius) {
            candidate->mines[cell] ^= 1;
            candidate->mines[other] ^= 1;
            return;
        }
    }
}

bool pz_candidate_repair(pz_candidate *candidate) {
    const pz_position *known = &candidate->known;
    if (draw_number(candidate) == NO_CELL) {
        breach_wall(candidate);
        return true;
    }
    const bool is_crowded = known->mines_left * (int64_t)pz_mines_cell_count(&candidate->rules) >
                            (int64_t)candidate->rules.mines * known->unknown_count;
    const bool fills = candidate->keeps_even && is_crowded;
    plan chosen = choose_plan(candidate, fills);
    if (!chosen.moves) {
        chosen = choose_plan(candidate, !fills);
    }
    if (!chosen.moves) {
        trade_with_known(candidate);
        return false;
    }
    carry_out(candidate, chosen);
    return true;
}
