/* Weighs the paths through a part's graph: forward for its solutions, and backward for the share of
 * them that puts mines in each group. */
#include <math.h>

#include "core/mines/solver/counting/sweep_graph.h"

/* The ways to put some mines in a group of some size. */
static const double choose[PZ_NEIGHBOURS + 1][PZ_NEIGHBOURS + 1] = {
    {1},
    {1, 1},
    {1, 2, 1},
    {1, 3, 3, 1},
    {1, 4, 6, 4, 1},
    {1, 5, 10, 10, 5, 1},
    {1, 6, 15, 20, 15, 6, 1},
    {1, 7, 21, 35, 35, 21, 7, 1},
    {1, 8, 28, 56, 70, 56, 28, 8, 1},
};

/* Where a layer's states and edges begin. */
static pz_sweep_layer start_of(const pz_counter *counter, const pz_part *part, uint32_t layer) {
    if (layer > part->first_layer) {
        return counter->layers.items[layer - 1];
    }
    return (pz_sweep_layer){.states_end = part->first_state + 1, .edges_end = part->first_edge};
}

/* Scales a layer's forward weights, which lie side by side with zeros between them. */
static void rescale(pz_counter *counter, pz_sweep_layer *layer, uint32_t first_state) {
    double *weights = pz_forward(counter, counter->states.items[first_state].ways);
    pz_weights last = counter->states.items[layer->states_end - 1].ways;
    size_t count = (size_t)(pz_backward(counter, last) - weights);
    double most = pz_weights_normalize(weights, count);
    layer->scale = 1 / most;
    counter->result.log_total += log(most);
    for (size_t i = 0; i < count; i++) {
        counter->is_scaled |= weights[i] == PZ_LEAST_WEIGHT;
    }
}

static void weigh_forward(pz_counter *counter, const pz_part *part, uint32_t index) {
    pz_sweep_layer *layer = &counter->layers.items[index];
    pz_sweep_layer start = start_of(counter, part, index);
    const double *ways_in_group = choose[counter->variables.items[layer->group].size];
    for (uint32_t i = start.edges_end; i < layer->edges_end; i++) {
        pz_sweep_edge edge = counter->edges.items[i];
        pz_weights from = counter->states.items[edge.from].ways;
        pz_weights to = counter->states.items[edge.to].ways;
        const double *before = pz_forward(counter, from);
        double *after = pz_forward(counter, to) + (from.least + edge.mines - to.least);
        for (size_t k = 0; k < from.size; k++) {
            after[k] += before[k] * ways_in_group[edge.mines];
        }
    }
    if (part->cells > PZ_FEW_CELLS) {
        rescale(counter, layer, start.states_end);
    }
}

/* As one block, since taking each state's own would cost more than weighing it. */
static bool take_weights(pz_counter *counter, const pz_part *part) {
    pz_weights all = {0};
    for (size_t i = part->first_state; i < counter->states.count; i++) {
        pz_weights *ways = &counter->states.items[i].ways;
        ways->start = (uint32_t)counter->pool.count + 2 * all.size;
        all.size += ways->size;
    }
    return pz_weights_take(counter, &all);
}

void pz_sweep_forward(pz_counter *counter, pz_part *part, size_t limit) {
    part->first_state = (uint32_t)counter->states.count;
    part->first_edge = (uint32_t)counter->edges.count;
    part->is_swept = pz_sweep_graph_build(counter, part, limit) && take_weights(counter, part);
    if (!part->is_swept) {
        counter->states.count = part->first_state;
        counter->edges.count = part->first_edge;
        return;
    }
    pz_forward(counter, counter->states.items[part->first_state].ways)[0] = 1;
    for (uint32_t i = part->first_layer; i < part->layers_end; i++) {
        weigh_forward(counter, part, i);
    }
    part->ways = counter->states.items[counter->states.count - 1].ways;
}

static void weigh_backward(pz_counter *counter, const pz_part *part, uint32_t index) {
    const pz_sweep_layer *layer = &counter->layers.items[index];
    pz_variable *group = &counter->variables.items[layer->group];
    double mine = 0;
    double safe = 0;
    for (uint32_t i = start_of(counter, part, index).edges_end; i < layer->edges_end; i++) {
        pz_sweep_edge edge = counter->edges.items[i];
        pz_weights from = counter->states.items[edge.from].ways;
        pz_weights to = counter->states.items[edge.to].ways;
        const double *reaching = pz_forward(counter, from);
        double *before = pz_backward(counter, from);
        const double *after = pz_backward(counter, to) + (from.least + edge.mines - to.least);
        double factor = choose[group->size][edge.mines] * layer->scale;
        double through = 0;
        for (size_t k = 0; k < from.size; k++) {
            /* A count of mines that no path reaches has no bound on its weight, which could
             * overflow. */
            double leaving = reaching[k] > 0 ? after[k] * factor : 0;
            before[k] += leaving;
            through += reaching[k] * leaving;
        }
        mine += through * edge.mines;
        safe += through * (group->size - edge.mines);
    }
    group->chance = pz_chance_from(mine, safe);
}

void pz_sweep_backward(pz_counter *counter, const pz_part *part) {
    for (uint32_t i = part->layers_end; i > part->first_layer; i--) {
        weigh_backward(counter, part, i - 1);
    }
}
