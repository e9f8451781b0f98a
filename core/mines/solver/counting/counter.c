/* Takes in equations, and runs the stages of a count. */
#include <math.h>

#include "core/mines/solver/counting/stages.h"

enum {
    /* The steps that a part gets for each group once the limit is spent, so that simple parts are
     * still counted exactly. */
    STEPS_PER_GROUP = 64,
    /* Combining takes about n² multiplications, where n is the range of the parts' total of mines.
     * This many count as one step. */
    PRODUCTS_PER_STEP = 32,
};

pz_counter *pz_counter_create(pz_allocator *memory, size_t cell_limit) {
    pz_counter *counter = pz_allocate(memory, 1, sizeof *counter);
    uint32_t *variable_of = pz_allocate(memory, cell_limit, sizeof *variable_of);
    if (!counter || !variable_of) {
        pz_free(memory, counter);
        pz_free(memory, variable_of);
        return NULL;
    }
    counter->memory = memory;
    counter->variable_of = variable_of;
    pz_counter_clear(counter);
    return counter;
}

void pz_counter_destroy(pz_counter *counter) {
    if (!counter) {
        return;
    }
    void *blocks[] = {
        counter->variable_of,
        counter->equations.items,
        counter->variables.items,
        counter->parts.items,
        counter->layers.items,
        counter->states.items,
        counter->edges.items,
        counter->nodes.items,
        counter->indexes.items,
        counter->pool.items,
        counter,
    };
    pz_allocator *memory = counter->memory;
    for (size_t i = 0; i < PZ_COUNT(blocks); i++) {
        pz_free(memory, blocks[i]);
    }
}

void pz_counter_clear(pz_counter *counter) {
    for (size_t i = 0; i < counter->variables.count; i++) {
        counter->variable_of[counter->variables.items[i].cell] = 0;
    }
    counter->equations.count = counter->variables.count = counter->parts.count = 0;
    counter->layers.count = counter->states.count = counter->edges.count = 0;
    counter->nodes.count = counter->pool.count = 0;
    counter->failed = counter->is_scaled = false;
    counter->result = (pz_count){.is_possible = true, .is_exact = true};
}

void pz_counter_add(pz_counter *counter, uint32_t source, int needed, const uint32_t *cells,
                    size_t count) {
    if (needed < 0 || needed > (int)count) {
        counter->result = (pz_count){.culprit = source, .is_exact = true};
        return;
    }
    if (count == 0 || !PZ_COUNTER_RESERVE(counter, equations, 1) ||
        !PZ_COUNTER_RESERVE(counter, variables, count)) {
        return;
    }
    uint32_t index = (uint32_t)counter->equations.count++;
    pz_equation *equation = &counter->equations.items[index];
    *equation = (pz_equation){source, .count = (uint8_t)count, .needed = (int8_t)needed,
                              .unordered = (uint8_t)count, .unswept = (uint8_t)count};
    for (size_t i = 0; i < count; i++) {
        uint32_t *number = &counter->variable_of[cells[i]];
        if (*number == 0) {
            counter->variables.items[counter->variables.count++] = (pz_variable){cells[i]};
            *number = (uint32_t)counter->variables.count;
        }
        pz_variable *variable = &counter->variables.items[*number - 1];
        variable->equations[variable->count++] = index;
        equation->members[i] = *number - 1;
    }
}

/* Returns whether all are swept, and few enough to combine. */
static bool sweep_parts(pz_counter *counter, pz_count_request request) {
    pz_count *result = &counter->result;
    bool are_all_swept = true;
    size_t spread = 0;
    for (size_t i = 0; i < counter->parts.count && result->is_possible; i++) {
        pz_part *part = &counter->parts.items[i];
        size_t left = request.limit > result->steps ? request.limit - result->steps : 0;
        pz_sweep_forward(counter, part,
                         left + STEPS_PER_GROUP * (size_t)(part->layers_end - part->first_layer));
        are_all_swept &= part->is_swept;
        spread += part->is_swept ? part->ways.size - 1 : 0;
    }
    size_t combining = request.mines == PZ_ANY_MINES ? 0 : spread * spread / PRODUCTS_PER_STEP;
    result->steps += combining + counter->variables.count;
    return are_all_swept && combining <= request.limit;
}

/* With no total, each solution of a part goes with every solution of the rest. */
static void leave_independent(pz_counter *counter) {
    pz_count *result = &counter->result;
    result->loose_chance = 0.5;
    result->log_total += result->loose_cells * log(2);
    for (size_t i = 0; i < counter->parts.count; i++) {
        pz_weights ways = counter->parts.items[i].ways;
        double total = 0;
        for (size_t k = 0; k < ways.size; k++) {
            total += pz_forward(counter, ways)[k];
            pz_backward(counter, ways)[k] = 1;
        }
        result->log_total += log(fmax(total, PZ_LEAST_WEIGHT));
    }
}

static void weigh_parts(pz_counter *counter, pz_count_request request) {
    pz_count *result = &counter->result;
    bool can_combine = sweep_parts(counter, request);
    if (counter->failed || !result->is_possible) {
        return;
    }
    result->is_exact = can_combine && !counter->is_scaled;
    if (!can_combine) {
        pz_estimate(counter, request);
    } else if (request.mines == PZ_ANY_MINES) {
        leave_independent(counter);
    } else {
        pz_combine_parts(counter, request);
    }
}

pz_status pz_counter_count(pz_counter *counter, pz_count_request request, pz_count *out) {
    pz_count *result = &counter->result;
    result->loose_cells = request.cells - (uint32_t)counter->variables.count;
    if (result->is_possible && !counter->failed) {
        pz_find_parts(counter);
    }
    if (result->is_possible && !counter->failed) {
        weigh_parts(counter, request);
    }
    bool wants_chances = result->is_possible && !counter->failed && !request.total_only;
    for (size_t i = 0; wants_chances && i < counter->parts.count; i++) {
        if (counter->parts.items[i].is_swept) {
            pz_sweep_backward(counter, &counter->parts.items[i]);
        }
    }
    *out = *result;
    return counter->failed ? PZ_NO_MEMORY : PZ_OK;
}

pz_status pz_counter_count_position(pz_counter *counter, const pz_position *known, size_t limit,
                                    bool total_only, pz_count *out) {
    pz_counter_clear(counter);
    counter->result.is_possible = known->mines_left >= 0;
    for (size_t i = 0; i < known->numbers.count; i++) {
        uint32_t cell = known->numbers.cells[i];
        uint32_t cells[PZ_NEIGHBOURS];
        size_t count = pz_position_unknown_around(known, cell, cells);
        pz_counter_add(counter, cell, known->squares[cell].needed, cells, count);
    }
    pz_count_request request = {known->unknown_count, known->mines_left, limit, total_only};
    return pz_counter_count(counter, request, out);
}

double pz_counter_chance(const pz_counter *counter, uint32_t cell) {
    const pz_variable *variables = counter->variables.items;
    uint32_t number = counter->variable_of[cell];
    return number ? variables[variables[number - 1].leader].chance : counter->result.loose_chance;
}

size_t pz_counter_cell_count(const pz_counter *counter) {
    return counter->variables.count;
}

uint32_t pz_counter_cell(const pz_counter *counter, size_t index) {
    return counter->variables.items[index].cell;
}

bool pz_counter_has(const pz_counter *counter, uint32_t cell) {
    return counter->variable_of[cell] != 0;
}
