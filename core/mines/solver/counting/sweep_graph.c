/* Builds a sweep's graph, one group at a time. */
#include "core/mines/solver/counting/sweep_graph.h"

#include <string.h>

enum {
    /* A slot holds the mines that an open equation has so far. A state's two words have 32. */
    SLOT_BITS = 4,
    SLOT_MASK = 0xF,
    SLOTS_PER_WORD = 16,
    FEW_STATES = 6,      /* up to which a search is quicker than a hash table */
    SMALLEST_TABLE = 16, /* a power of two, as they all are */
};

/* How a group's mines change a state. */
typedef struct {
    const pz_variable *group;
    uint64_t per_mine[2];
    uint64_t kept[2]; /* all but the slots of the equations that it finishes */
} transition;

static int shift_of(const pz_equation *equation) {
    return equation->slot % SLOTS_PER_WORD * SLOT_BITS;
}

/* `busy` has a bit for each slot that is taken, and one must be free. */
static uint8_t take_slot(uint32_t *busy) {
    uint8_t slot = 0;
    while (*busy >> slot & 1) {
        slot++;
    }
    *busy |= UINT32_C(1) << slot;
    return slot;
}

/* Takes slots for the equations that the group begins. False if there are too few. */
static bool plan(pz_counter *counter, const pz_variable *group, uint32_t *busy, transition *out) {
    *out = (transition){group, .kept = {UINT64_MAX, UINT64_MAX}};
    uint32_t freed = 0;
    for (size_t i = 0; i < group->count; i++) {
        pz_equation *equation = &counter->equations.items[group->equations[i]];
        if (equation->unswept == equation->count) {
            if (*busy == UINT32_MAX) {
                return false;
            }
            equation->slot = take_slot(busy);
        }
        equation->unswept = (uint8_t)(equation->unswept - group->size);
        size_t word = equation->slot / SLOTS_PER_WORD;
        int shift = shift_of(equation);
        out->per_mine[word] |= UINT64_C(1) << shift;
        if (equation->unswept == 0) {
            out->kept[word] &= ~((uint64_t)SLOT_MASK << shift);
            freed |= UINT32_C(1) << equation->slot;
        }
    }
    *busy &= ~freed;
    return true;
}

/* The numbers of mines in the group with which all its equations can still be met. */
static void find_range(const pz_counter *counter, const pz_variable *group,
                       const pz_sweep_state *from, int *least, int *most) {
    *least = 0;
    *most = group->size;
    for (size_t i = 0; i < group->count; i++) {
        const pz_equation *equation = &counter->equations.items[group->equations[i]];
        uint64_t word = from->sums[equation->slot / SLOTS_PER_WORD];
        int needed = equation->needed - (int)(word >> shift_of(equation) & SLOT_MASK);
        *most = needed < *most ? needed : *most;
        *least = needed - equation->unswept > *least ? needed - equation->unswept : *least;
    }
}

static bool has_sums(const pz_sweep_state *state, const uint64_t sums[2]) {
    return state->sums[0] == sums[0] && state->sums[1] == sums[1];
}

/* The layer's state with those sums, or else the index that it will get. `indexes` is a hash table
 * of the layer's states, or empty while they are few. */
static uint32_t find_state(pz_counter *counter, uint32_t first, const uint64_t sums[2]) {
    const pz_sweep_state *states = counter->states.items;
    uint32_t fresh = (uint32_t)counter->states.count;
    if (counter->indexes.count == 0) {
        while (first < fresh && !has_sums(&states[first], sums)) {
            first++;
        }
        return first;
    }
    const uint64_t golden = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = (sums[0] ^ sums[0] >> 31 ^ sums[1] * golden) * golden;
    uint32_t *table = counter->indexes.items;
    size_t mask = counter->indexes.count - 1;
    size_t at = (size_t)(hash >> 36) & mask;
    while (table[at] && !has_sums(&states[table[at]], sums)) {
        at = (at + 1) & mask;
    }
    table[at] = table[at] ? table[at] : fresh;
    return table[at];
}

/* Makes room for all that `count` states can lead to. */
static bool prepare(pz_counter *counter, size_t count, const pz_variable *group) {
    size_t most = count * (group->size + 1U);
    size_t table_size = count > FEW_STATES ? SMALLEST_TABLE : 0;
    while (table_size && table_size < most + most / 2) {
        table_size *= 2;
    }
    counter->indexes.count = 0;
    if (!PZ_COUNTER_RESERVE(counter, states, most) || !PZ_COUNTER_RESERVE(counter, edges, most) ||
        !PZ_COUNTER_RESERVE(counter, indexes, table_size)) {
        return false;
    }
    counter->indexes.count = table_size;
    memset(counter->indexes.items, 0, table_size * sizeof(uint32_t));
    return true;
}

static void widen(pz_weights *ways, uint32_t least, uint32_t size) {
    uint32_t end =
        ways->least + ways->size > least + size ? ways->least + ways->size : least + size;
    ways->least = least < ways->least ? least : ways->least;
    ways->size = end - ways->least;
}

/* Returns the steps that weighing the new edges will take. */
static size_t branch(pz_counter *counter, const transition *step, uint32_t from, uint32_t first) {
    const pz_sweep_state before = counter->states.items[from];
    int least = 0;
    int most = 0;
    find_range(counter, step->group, &before, &least, &most);
    size_t steps = 0;
    for (uint32_t mines = (uint32_t)least; (int)mines <= most; mines++) {
        pz_sweep_state after = {
            {(before.sums[0] + mines * step->per_mine[0]) & step->kept[0],
             (before.sums[1] + mines * step->per_mine[1]) & step->kept[1]},
            {0, before.ways.least + mines, before.ways.size},
        };
        uint32_t to = find_state(counter, first, after.sums);
        if (to == counter->states.count) {
            counter->states.items[counter->states.count++] = after;
        } else {
            widen(&counter->states.items[to].ways, after.ways.least, after.ways.size);
        }
        counter->edges.items[counter->edges.count++] = (pz_sweep_edge){from, to, mines};
        steps += 2 + before.ways.size;
    }
    return steps;
}

bool pz_sweep_graph_build(pz_counter *counter, const pz_part *part, size_t limit) {
    if (!PZ_COUNTER_RESERVE(counter, states, 1)) {
        return false;
    }
    counter->states.items[counter->states.count++] = (pz_sweep_state){.ways = {.size = 1}};
    limit += counter->result.steps;
    uint32_t busy = 0;
    uint32_t from = part->first_state;
    for (uint32_t i = part->first_layer; i < part->layers_end; i++) {
        pz_sweep_layer *layer = &counter->layers.items[i];
        const pz_variable *group = &counter->variables.items[layer->group];
        uint32_t first = (uint32_t)counter->states.count;
        transition step;
        if (!plan(counter, group, &busy, &step) || !prepare(counter, first - from, group)) {
            return false;
        }
        for (; from < first; from++) {
            counter->result.steps += branch(counter, &step, from, first);
        }
        layer->states_end = (uint32_t)counter->states.count;
        layer->edges_end = (uint32_t)counter->edges.count;
        if (layer->states_end == first) {
            counter->result.is_possible = false;
            counter->result.culprit = counter->equations.items[group->equations[0]].source;
        }
        if (!counter->result.is_possible || counter->result.steps > limit) {
            return false;
        }
    }
    return true;
}
