/* Arithmetic on weights that keeps the impossible apart from the very unlikely. */
#include <float.h>
#include <string.h>

#include "core/mines/solver/counting/stages.h"

bool pz_weights_take(pz_counter *counter, pz_weights *ways) {
    size_t size = 2 * (size_t)ways->size;
    if (!PZ_COUNTER_RESERVE(counter, pool, size)) {
        return false;
    }
    ways->start = (uint32_t)counter->pool.count;
    counter->pool.count += size;
    memset(pz_forward(counter, *ways), 0, size * sizeof(double));
    return true;
}

double pz_weights_normalize(double *weights, size_t count) {
    double most = 0;
    for (size_t i = 0; i < count; i++) {
        most = weights[i] > most ? weights[i] : most;
    }
    for (size_t i = 0; i < count; i++) {
        if (weights[i] > 0) {
            double scaled = weights[i] / most;
            weights[i] = scaled > PZ_LEAST_WEIGHT ? scaled : PZ_LEAST_WEIGHT;
        }
    }
    return most;
}

double pz_chance_from(double mine, double safe) {
    double chance = mine > 0 ? mine / (mine + safe) : 0;
    if (chance == 1 && safe > 0) {
        return 1 - DBL_EPSILON / 2;
    }
    return chance < DBL_MIN && mine > 0 ? DBL_MIN : chance;
}
