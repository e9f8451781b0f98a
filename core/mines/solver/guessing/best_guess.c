/* Searches the endgame if it can, else takes a 50/50 that must come anyway, else looks ahead. */
#include "core/mines/solver/guessing/best_guess.h"

#include <stdlib.h>

#include "core/base/array.h"
#include "core/mines/solver/guessing/endgame.h"
#include "core/mines/solver/guessing/fifty_fifty.h"
#include "core/mines/solver/guessing/lookahead.h"

/* Hitting a mine in a 50/50 loses a game that was half lost anyway, so this share of that risk is
 * not held against a guess. */
#define FORCED_LOSS_SHARE 0.9

/* A guess whose safety is below this share of the best is not looked at. */
#define CUTOFF_SHARE 0.9

/* With more loose cells than this, only those likely to give information are looked at. */
enum { FEW_LOOSE_CELLS = 30, CORNER_NEIGHBOURS = 3 };

/* An endgame five times the size takes several times as long, for no measurable gain in wins. */
static const struct {
    size_t layouts, endgame_steps, lookahead_steps;
} efforts[] = {
    [PZ_EFFORT_HINT] = {1000, 100000, 300000},
    [PZ_EFFORT_PLAY] = {4000, 1500000, 4000000},
};

typedef struct {
    uint32_t cell;
    double bonus;     /* a factor, for the chance of a 50/50 */
    double max_score; /* the highest score that it can get */
} candidate;

typedef PZ_ARRAY(candidate) candidate_list;

static int by_max_score(const void *left, const void *right) {
    const candidate *one = left;
    const candidate *other = right;
    if (one->max_score != other->max_score) {
        return one->max_score > other->max_score ? -1 : 1;
    }
    return one->cell < other->cell ? -1 : 1;
}

/* Whether a number with unknown neighbours is beside the cell, or at `distance` 2 in its row or
 * column. */
static bool sees_a_number(const pz_position *known, uint32_t cell, uint32_t distance) {
    for (size_t side = 0; side < PZ_NEIGHBOURS; side++) {
        bool is_straight = side == 1 || side == 3 || side == 4 || side == 6;
        uint32_t other = cell + distance * known->around[side];
        if ((distance == 1 || is_straight) && pz_position_is(known, other, PZ_IS_OPEN) &&
            known->squares[other].unknown) {
            return true;
        }
    }
    return false;
}

/* Loose cells are all equally safe. Those likeliest to give information have few unknown
 * neighbours, as in a corner, or share three with a number. */
static bool is_worth_a_look(const pz_analysis *analysis, uint32_t cell) {
    const pz_position *known = &analysis->known;
    return analysis->count.loose_cells <= FEW_LOOSE_CELLS ||
           pz_bit_count(known->squares[cell].unknown) <= CORNER_NEIGHBOURS ||
           sees_a_number(known, cell, 1) || sees_a_number(known, cell, 2);
}

static bool list_candidates(const pz_analysis *analysis, const float *forced_loss,
                            candidate_list *list) {
    const pz_position *known = &analysis->known;
    for (uint32_t cell = 0; cell < known->size; cell++) {
        if (!pz_position_is(known, cell, PZ_IS_UNKNOWN) || !is_worth_a_look(analysis, cell)) {
            continue;
        }
        if (!PZ_ARRAY_RESERVE(known->memory, *list, 1)) {
            return false;
        }
        double safety = 1 - analysis->chances[cell];
        double bonus = 1 + FORCED_LOSS_SHARE * forced_loss[cell] / safety;
        list->items[list->count++] = (candidate){cell, bonus, safety * bonus};
    }
    if (list->count) {
        qsort(list->items, list->count, sizeof *list->items, by_max_score);
    }
    return true;
}

static void pick_candidate(pz_what_if *what_if, const candidate_list *list, pz_guess *guess) {
    double best = 0;
    double cutoff = 0;
    for (size_t i = 0; i < list->count && pz_what_if_has_steps(what_if); i++) {
        const candidate *each = &list->items[i];
        if (each->max_score <= best || each->max_score < cutoff) {
            break;
        }
        double score = each->bonus * pz_lookahead_score(what_if, each->cell, best / each->bonus);
        if (score > best * (1 + PZ_ROUNDING) && pz_what_if_has_steps(what_if)) {
            cutoff = best == 0 ? each->max_score * CUTOFF_SHARE : cutoff;
            best = score;
            *guess = (pz_guess){each->cell, PZ_GUESS_PROMISING};
        }
    }
}

static pz_status look_ahead(pz_analysis *analysis, size_t steps, pz_guess *guess) {
    pz_allocator *memory = analysis->known.memory;
    float *forced_loss = pz_allocate(memory, analysis->known.size, sizeof *forced_loss);
    if (!forced_loss) {
        return PZ_NO_MEMORY;
    }
    pz_what_if what_if = {analysis, (int64_t)steps};
    candidate_list list = {0};
    uint32_t forced = pz_find_fifty_fifty(&what_if, forced_loss);
    if (forced) {
        *guess = (pz_guess){forced, PZ_GUESS_FORCED};
    } else if (list_candidates(analysis, forced_loss, &list)) {
        pick_candidate(&what_if, &list, guess);
    } else {
        what_if.is_out_of_memory = true;
    }
    analysis->steps += (uint64_t)((int64_t)steps - what_if.steps_left) + analysis->known.size;
    pz_free(memory, list.items);
    pz_free(memory, forced_loss);
    return what_if.is_out_of_memory ? PZ_NO_MEMORY : PZ_OK;
}

static uint32_t safest_cell(const pz_analysis *analysis) {
    uint32_t safest = 0;
    for (uint32_t cell = 0; cell < analysis->known.size; cell++) {
        if (pz_position_is(&analysis->known, cell, PZ_IS_UNKNOWN) &&
            (!safest || analysis->chances[cell] < analysis->chances[safest])) {
            safest = cell;
        }
    }
    return safest;
}

pz_status pz_guess_best(pz_analysis *analysis, pz_effort effort, pz_guess *guess) {
    *guess = (pz_guess){safest_cell(analysis), PZ_GUESS_SAFEST};
    if (!analysis->count.is_exact) {
        return PZ_OK;
    }
    pz_status status =
        pz_endgame_solve(analysis, efforts[effort].layouts, efforts[effort].endgame_steps, guess);
    if (status != PZ_FULL) {
        return status;
    }
    pz_position_tidy(&analysis->known);
    return look_ahead(analysis, efforts[effort].lookahead_steps, guess);
}
