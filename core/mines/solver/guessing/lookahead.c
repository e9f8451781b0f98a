/* Tries each number that the cell could show, and asks how safe the next move would then be. */
#include "core/mines/solver/guessing/lookahead.h"

#include <string.h>

/* A second good move counts too, since the first may lead nowhere. */
#define SECOND_BEST_SHARE 0.3

/* Having to guess again is a little worse than its risk, since more guesses tend to follow. */
#define WORTH_OF_NO_PROGRESS 0.98

/* The two lowest chances of a mine. */
typedef struct {
    double best, second;
} lowest;

static void consider(lowest *risks, double chance) {
    if (chance < risks->second) {
        risks->second = chance < risks->best ? risks->best : chance;
        risks->best = chance < risks->best ? chance : risks->best;
    }
}

static bool is_uncertain(const pz_analysis *analysis, uint32_t cell) {
    double chance = pz_counter_chance(analysis->counter, cell);
    return chance > 0 && chance < 1;
}

/* Lists the uncertain cells around `centre` but `left_out`, in reading order. */
static size_t uncertain_around(const pz_analysis *analysis, uint32_t centre, uint32_t left_out,
                               uint32_t out[PZ_NEIGHBOURS]) {
    size_t all = pz_position_unknown_around(&analysis->known, centre, out);
    size_t count = 0;
    for (size_t i = 0; i < all; i++) {
        out[count] = out[i];
        count += out[i] != left_out && is_uncertain(analysis, out[i]);
    }
    return count;
}

/* A quick test, which misses some: the cell's number is known already if it sees nothing uncertain,
 * or just what a number beside it sees. */
static bool tells_nothing(const pz_analysis *analysis, uint32_t cell) {
    const pz_position *known = &analysis->known;
    uint32_t ours[PZ_NEIGHBOURS];
    size_t count = uncertain_around(analysis, cell, 0, ours);
    for (size_t side = 0; count > 0 && side < PZ_NEIGHBOURS; side++) {
        uint32_t number = ours[0] + known->around[side];
        uint32_t theirs[PZ_NEIGHBOURS];
        if (pz_position_is(known, number, PZ_IS_OPEN) &&
            uncertain_around(analysis, number, cell, theirs) == count &&
            memcmp(ours, theirs, count * sizeof *ours) == 0) {
            return true;
        }
    }
    return count == 0;
}

/* Of the position that was counted last. */
static double next_safety(const pz_what_if *what_if) {
    const pz_analysis *analysis = what_if->analysis;
    lowest risks = {1, 1};
    double least_gamble = 1;
    for (uint32_t i = 0; i < 2 && i < what_if->count.loose_cells; i++) {
        consider(&risks, what_if->count.loose_chance);
    }
    for (size_t i = 0; i < pz_counter_cell_count(analysis->counter); i++) {
        uint32_t cell = pz_counter_cell(analysis->counter, i);
        double chance = pz_counter_chance(analysis->counter, cell);
        least_gamble = chance > 0 && chance < least_gamble ? chance : least_gamble;
        if (chance < risks.second && !tells_nothing(analysis, cell)) {
            consider(&risks, chance);
        }
    }
    if (risks.best == 1) {
        return least_gamble == 1 ? 1 : 1 - least_gamble; /* won, or down to luck */
    }
    double second = risks.second == 1 ? risks.best : risks.second;
    double safety = 1 - (1 - SECOND_BEST_SHARE) * risks.best - SECOND_BEST_SHARE * second;
    return risks.best == 0 ? safety : safety * WORTH_OF_NO_PROGRESS;
}

double pz_lookahead_score(pz_what_if *what_if, uint32_t cell, double to_beat) {
    pz_position *known = &what_if->analysis->known;
    double untried = 1 - what_if->analysis->chances[cell];
    double score = 0;
    int outcomes = 0;
    int room = pz_bit_count(known->squares[cell].unknown);
    for (int mines = 0; mines <= room && untried > PZ_ROUNDING && score + untried > to_beat;
         mines++) {
        pz_position_suppose(known, cell, PZ_IS_OPEN, mines);
        double chance = pz_what_if_chance(what_if, false);
        if (chance > 0) {
            score += chance * next_safety(what_if);
            untried -= chance;
            outcomes++;
        }
        pz_position_retract(known, cell);
    }
    return outcomes > 1 ? score : 0;
}
