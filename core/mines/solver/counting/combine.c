/* Combines the parts and the loose cells under the total of mines.
 *
 * The parts are the leaves of a tree, in which a node's weights are the convolution of its two
 * children's. Nodes 2i and 2i + 1 are the children of the i-th node that is no leaf. */
#include <math.h>
#include <string.h>

#include "core/mines/solver/counting/stages.h"

/* Not lgamma, which writes the global `signgam` and so is not thread-safe. */
static double log_factorial(double n) {
    enum { STIRLING_FROM = 20 };
    if (n < STIRLING_FROM) {
        double product = 1;
        for (int factor = 2; factor <= (int)n; factor++) {
            product *= factor;
        }
        return log(product);
    }
    const double half_log_two_pi = 0.91893853320467274178;
    double square = n * n;
    return (n + 0.5) * log(n) - n + half_log_two_pi +
           (1.0 / 12 - (1.0 / 360 - (1.0 / 1260 - 1 / (1680 * square)) / square) / square) / n;
}

static bool add_leaf(pz_counter *counter, uint32_t index, double log_odds) {
    pz_weights own = counter->parts.items[index].ways;
    pz_weights leaf = own;
    if (!pz_weights_take(counter, &leaf)) {
        return false;
    }
    double *weights = pz_forward(counter, leaf);
    if (log_odds == 0) {
        memcpy(weights, pz_forward(counter, own), own.size * sizeof *weights);
    } else {
        counter->result.log_total +=
            pz_reweight(pz_forward(counter, own), own.size, log_odds, weights);
    }
    counter->nodes.items[counter->nodes.count++] = leaf;
    return true;
}

static bool add_parent(pz_counter *counter, size_t first_child, bool must_scale) {
    pz_weights left = counter->nodes.items[first_child];
    pz_weights right = counter->nodes.items[first_child + 1];
    pz_weights both = {0, left.least + right.least, left.size + right.size - 1};
    if (!pz_weights_take(counter, &both)) {
        return false;
    }
    double *weights = pz_forward(counter, both);
    const double *others = pz_forward(counter, right);
    for (size_t i = 0; i < left.size; i++) {
        double weight = pz_forward(counter, left)[i];
        for (size_t j = 0; j < right.size; j++) {
            weights[i + j] += weight * others[j];
        }
    }
    if (must_scale) {
        counter->result.log_total += log(pz_weights_normalize(weights, both.size));
    }
    counter->nodes.items[counter->nodes.count++] = both;
    return true;
}

/* Gives the root, as backward weights, the ways to put the rest of the mines in the loose cells. */
static void weigh_loose(pz_counter *counter, pz_weights root, int64_t mines, double log_odds) {
    pz_count *result = &counter->result;
    const int64_t cells = result->loose_cells;
    const int64_t most = mines - root.least; /* with the fewest in the parts */
    const int64_t first = most > cells ? most - cells : 0;
    const int64_t last = most < root.size ? most : root.size - 1;
    double *weights = pz_backward(counter, root);
    double log_weight = 0;
    double log_most = 0;
    for (int64_t k = first; k <= last; k++) {
        weights[k] = log_weight;
        log_most = fmax(log_most, log_weight);
        if (k < last) {
            log_weight += log((double)(most - k) / (double)(cells - most + k + 1)) - log_odds;
        }
    }
    double total = 0;
    double mine = 0;
    double safe = 0;
    for (int64_t k = first; k <= last; k++) {
        weights[k] = fmax(exp(weights[k] - log_most), PZ_LEAST_WEIGHT);
        double share = weights[k] * pz_forward(counter, root)[k];
        total += share;
        mine += share * (double)(most - k);
        safe += share * (double)(cells - most + k);
    }
    result->is_possible = total > 0;
    if (result->is_possible) {
        double placed = (double)(most - first);
        result->loose_chance = pz_chance_from(mine, safe);
        result->log_total += log(total) + log_most - (double)first * log_odds +
                             log_factorial((double)cells) - log_factorial(placed) -
                             log_factorial((double)cells - placed);
    }
}

static void pass_down(pz_counter *counter, pz_weights parent, pz_weights child,
                      pz_weights sibling) {
    double *weights = pz_backward(counter, child);
    const double *above = pz_backward(counter, parent);
    const double *beside = pz_forward(counter, sibling);
    for (size_t i = 0; i < child.size; i++) {
        double sum = 0;
        for (size_t j = 0; j < sibling.size; j++) {
            sum += above[i + j] * beside[j];
        }
        weights[i] = sum;
    }
    pz_weights_normalize(weights, child.size);
}

/* Undoes the leaf's reweighting, by way of the share of all solutions that each count has. */
static void hand_to_part(pz_counter *counter, size_t index) {
    pz_weights leaf = counter->nodes.items[index];
    pz_weights own = counter->parts.items[index].ways;
    double *weights = pz_backward(counter, own);
    for (size_t k = 0; k < own.size; k++) {
        weights[k] = pz_forward(counter, leaf)[k] * pz_backward(counter, leaf)[k];
    }
    pz_weights_normalize(weights, own.size);
    for (size_t k = 0; k < own.size; k++) {
        weights[k] = weights[k] > 0 ? weights[k] / pz_forward(counter, own)[k] : 0;
    }
}

static void hand_down(pz_counter *counter) {
    const size_t leaves = counter->parts.count;
    const pz_weights *nodes = counter->nodes.items;
    for (size_t i = counter->nodes.count; i > leaves; i--) {
        const pz_weights *children = &nodes[2 * (i - 1 - leaves)];
        pass_down(counter, nodes[i - 1], children[0], children[1]);
        pass_down(counter, nodes[i - 1], children[1], children[0]);
    }
    for (size_t i = 0; i < leaves; i++) {
        hand_to_part(counter, i);
    }
}

static bool build_tree(pz_counter *counter, double log_odds, bool must_scale, pz_weights *root) {
    if (counter->parts.count == 0) {
        *root = (pz_weights){.size = 1};
        if (!pz_weights_take(counter, root)) {
            return false;
        }
        pz_forward(counter, *root)[0] = 1;
        return true;
    }
    bool is_built = PZ_COUNTER_RESERVE(counter, nodes, 2 * counter->parts.count);
    for (uint32_t i = 0; is_built && i < counter->parts.count; i++) {
        is_built = add_leaf(counter, i, log_odds);
    }
    for (size_t i = 0; is_built && i + 1 < counter->nodes.count; i += 2) {
        is_built = add_parent(counter, i, must_scale);
    }
    if (is_built) {
        *root = counter->nodes.items[counter->nodes.count - 1];
    }
    return is_built;
}

void pz_combine_parts(pz_counter *counter, pz_count_request request) {
    bool is_large = request.cells > PZ_FEW_CELLS;
    double log_odds = is_large ? pz_find_log_odds(counter, (double)request.mines) : 0;
    pz_weights root;
    if (!build_tree(counter, log_odds, is_large, &root)) {
        return;
    }
    weigh_loose(counter, root, request.mines, log_odds);
    if (counter->result.is_possible && !request.total_only) {
        hand_down(counter);
    }
}
