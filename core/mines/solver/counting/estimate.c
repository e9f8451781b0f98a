/* Chances past the work limit. The parts are taken as independent, with the odds for a mine that
 * give the right total on average.
 *
 * In a part too tangled to sweep, each equation in turn scales the odds of its cells until they add
 * up. That settles on the most even chances that fit. */
#include <math.h>

#include "core/mines/solver/counting/stages.h"

/* The odds settle within this many rounds, unless the board is so large that fewer must do. */
enum { MOST_ROUNDS = 200, FEWEST_ROUNDS = 20, FITS_IN_ALL = 10000000 };

/* Keeps an estimate away from 0 and 1, which are reserved for what is certain. */
#define LEAST_ODDS 1e-6

static double clamp_odds(double mine, double safe) {
    const double tiny = 1e-300; /* so that nothing is divided by 0 */
    double odds = (mine + tiny) / (safe + tiny);
    if (odds < LEAST_ODDS) {
        return LEAST_ODDS;
    }
    return odds < 1 / LEAST_ODDS ? odds : 1 / LEAST_ODDS;
}

/* The factor that takes the odds of cells that hold `held` mines towards holding `wanted`. */
static double correction(double wanted, double held, double cells) {
    return clamp_odds(wanted, cells - wanted) / clamp_odds(held, cells - held);
}

/* While this runs, a variable's `chance` holds its odds. */
static void fit(pz_counter *counter, const pz_equation *equation) {
    pz_variable *variables = counter->variables.items;
    double held = 0;
    for (size_t i = 0; i < equation->count; i++) {
        double odds = variables[equation->members[i]].chance;
        held += odds / (1 + odds);
    }
    double factor = correction(equation->needed, held, equation->count);
    for (size_t i = 0; i < equation->count; i++) {
        double *odds = &variables[equation->members[i]].chance;
        *odds = clamp_odds(*odds * factor, 1);
    }
}

static bool is_unswept(const pz_counter *counter, uint32_t variable) {
    const pz_variable *variables = counter->variables.items;
    return variables[variables[variable].leader].is_unswept;
}

/* Multiplies the odds of the cells in unswept parts, and returns the mines that they then hold. */
static double shift_prior(pz_counter *counter, double factor) {
    pz_variable *variables = counter->variables.items;
    double mines = 0;
    for (uint32_t i = 0; i < counter->variables.count; i++) {
        if (is_unswept(counter, i)) {
            variables[i].chance *= factor;
            mines += variables[i].chance / (1 + variables[i].chance);
        }
    }
    return mines;
}

/* The total is one more equation, over all cells. Returns the log of the odds that it gives. */
static double fit_all(pz_counter *counter, pz_count_request request) {
    size_t rounds = FITS_IN_ALL / (counter->variables.count + 1);
    rounds = rounds > MOST_ROUNDS ? MOST_ROUNDS : rounds;
    double odds = 1;
    for (size_t round = 0; round < rounds || round < FEWEST_ROUNDS; round++) {
        if (request.mines != PZ_ANY_MINES) {
            double held = shift_prior(counter, 1) + pz_expected_mines(counter, log(odds));
            double next =
                clamp_odds(odds * correction((double)request.mines, held, request.cells), 1);
            shift_prior(counter, next / odds);
            odds = next;
        }
        for (size_t i = 0; i < counter->equations.count; i++) {
            if (is_unswept(counter, counter->equations.items[i].members[0])) {
                fit(counter, &counter->equations.items[i]);
            }
        }
    }
    return log(odds);
}

/* Marks the groups of unswept parts, and tells whether the total is within reach at all. */
static bool prepare(pz_counter *counter, int64_t mines) {
    int64_t least = 0;
    int64_t most = counter->result.loose_cells;
    for (size_t i = 0; i < counter->parts.count; i++) {
        const pz_part *part = &counter->parts.items[i];
        least += part->is_swept ? part->ways.least : 0;
        most += part->is_swept ? part->ways.least + part->ways.size - 1 : part->cells;
        for (uint32_t layer = part->first_layer; layer < part->layers_end; layer++) {
            counter->variables.items[counter->layers.items[layer].group].is_unswept =
                !part->is_swept;
        }
    }
    for (size_t i = 0; i < counter->variables.count; i++) {
        counter->variables.items[i].chance = 1;
    }
    return mines == PZ_ANY_MINES || (least <= mines && mines <= most);
}

/* Makes the backward weights those of a part that stands alone. */
static void isolate(pz_counter *counter, pz_weights ways, double log_odds) {
    const double *own = pz_forward(counter, ways);
    double *weights = pz_backward(counter, ways);
    pz_reweight(own, ways.size, log_odds, weights);
    for (size_t k = 0; k < ways.size; k++) {
        weights[k] = own[k] > 0 ? weights[k] / own[k] : 0;
    }
}

void pz_estimate(pz_counter *counter, pz_count_request request) {
    counter->result.is_possible = prepare(counter, request.mines);
    if (!counter->result.is_possible) {
        return;
    }
    double log_odds = fit_all(counter, request);
    if (request.mines != PZ_ANY_MINES && counter->result.loose_cells > 0) {
        /* The loose cells can take up exactly what is left. */
        log_odds = pz_find_log_odds(counter, (double)request.mines - shift_prior(counter, 1));
    }
    counter->result.loose_chance = pz_chance_from(exp(log_odds), 1);
    for (uint32_t i = 0; i < counter->variables.count; i++) {
        counter->variables.items[i].chance = pz_chance_from(counter->variables.items[i].chance, 1);
    }
    for (size_t i = 0; i < counter->parts.count; i++) {
        if (counter->parts.items[i].is_swept) {
            isolate(counter, counter->parts.items[i].ways, log_odds);
        }
    }
}
