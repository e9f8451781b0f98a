/* Reweighting (exponential tilting): multiplies each solution, once for each of its mines,
 * by the same odds.
 *
 * With the total fixed that changes no chance. But the right odds bring the solutions that matter
 * to the top of each part's weights, so that those of a million cells fit in a double. */
#include <math.h>

#include "core/mines/solver/counting/stages.h"

/* The odds are found by bisection, to about one part in a million. Any near them would do. */
enum { MOST_LOG_ODDS = 40, HALVINGS = 26 };

static double log_of_largest(const double *weights, size_t count, double log_odds) {
    double most = -HUGE_VAL;
    for (size_t k = 0; k < count; k++) {
        most = weights[k] > 0 ? fmax(most, log(weights[k]) + (double)k * log_odds) : most;
    }
    return most;
}

static double reweighted(const double *weights, size_t k, double log_odds, double log_divisor) {
    if (weights[k] == 0) {
        return 0;
    }
    return fmax(exp(log(weights[k]) + (double)k * log_odds - log_divisor), PZ_LEAST_WEIGHT);
}

double pz_reweight(const double *weights, size_t count, double log_odds, double *out) {
    double log_divisor = log_of_largest(weights, count, log_odds);
    for (size_t k = 0; k < count; k++) {
        out[k] = reweighted(weights, k, log_odds, log_divisor);
    }
    return log_divisor;
}

static double mean_mines(const pz_counter *counter, pz_weights ways, double log_odds) {
    if (ways.size == 1) {
        return ways.least;
    }
    const double *weights = pz_forward(counter, ways);
    double log_divisor = log_of_largest(weights, ways.size, log_odds);
    double total = 0;
    double mines = 0;
    for (size_t k = 0; k < ways.size; k++) {
        double weight = reweighted(weights, k, log_odds, log_divisor);
        total += weight;
        mines += weight * (double)k;
    }
    return ways.least + mines / total;
}

double pz_expected_mines(const pz_counter *counter, double log_odds) {
    double mines = counter->result.loose_cells / (1 + exp(-log_odds));
    for (size_t i = 0; i < counter->parts.count; i++) {
        const pz_part *part = &counter->parts.items[i];
        mines += part->is_swept ? mean_mines(counter, part->ways, log_odds) : 0;
    }
    return mines;
}

double pz_find_log_odds(const pz_counter *counter, double mines) {
    double log_odds = 0;
    double step = MOST_LOG_ODDS / 2.0;
    for (int i = 0; i < HALVINGS; i++) {
        log_odds += pz_expected_mines(counter, log_odds) < mines ? step : -step;
        step /= 2;
    }
    return log_odds;
}
