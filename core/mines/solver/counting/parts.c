/* Groups the cells, and orders the groups so that a sweep has few equations open at a time. */
#include <string.h>

#include "core/mines/solver/counting/stages.h"

static bool are_alike(const pz_variable *one, const pz_variable *other) {
    return one->count == other->count &&
           memcmp(one->equations, other->equations, sizeof one->equations) == 0;
}

static void find_groups(pz_counter *counter) {
    pz_variable *variables = counter->variables.items;
    for (uint32_t i = 0; i < counter->variables.count; i++) {
        /* The search ends at the variable itself, if not before. */
        const uint32_t *member = counter->equations.items[variables[i].equations[0]].members;
        while (*member != i && !are_alike(&variables[*member], &variables[i])) {
            member++;
        }
        variables[i].leader = *member;
        variables[*member].size++;
    }
}

/* `indexes` holds the equations that have been begun. */
static void order_group(pz_counter *counter, uint32_t leader, pz_part *part) {
    pz_variable *group = &counter->variables.items[leader];
    group->is_ordered = true;
    part->cells += group->size;
    counter->layers.items[counter->layers.count++] = (pz_sweep_layer){leader, .scale = 1};
    for (size_t i = 0; i < group->count; i++) {
        pz_equation *equation = &counter->equations.items[group->equations[i]];
        if (equation->unordered == equation->count) {
            counter->indexes.items[counter->indexes.count++] = group->equations[i];
        }
        equation->unordered = (uint8_t)(equation->unordered - group->size);
    }
}

static void finish_equation(pz_counter *counter, const pz_equation *equation, pz_part *part) {
    for (size_t i = 0; i < equation->count; i++) {
        const pz_variable *member = &counter->variables.items[equation->members[i]];
        if (member->size && !member->is_ordered) {
            order_group(counter, equation->members[i], part);
        }
    }
}

/* Of the equations that have been begun, the one with the fewest cells left, or NULL. Only the
 * latest are compared, since a part with many open equations is too hard in any order. */
static const pz_equation *next_equation(pz_counter *counter) {
    enum { MOST_COMPARED = 32 };
    uint32_t *begun = counter->indexes.items;
    const pz_equation *best = NULL;
    for (size_t i = counter->indexes.count, seen = 0; i > 0 && seen < MOST_COMPARED; i--) {
        const pz_equation *equation = &counter->equations.items[begun[i - 1]];
        if (equation->unordered == 0) {
            memmove(begun + i - 1, begun + i, (counter->indexes.count-- - i) * sizeof *begun);
        } else {
            best = best && best->unordered < equation->unordered ? best : equation;
            seen++;
        }
    }
    return best;
}

void pz_find_parts(pz_counter *counter) {
    counter->indexes.count = 0;
    if (!PZ_COUNTER_RESERVE(counter, layers, counter->variables.count) ||
        !PZ_COUNTER_RESERVE(counter, indexes, counter->equations.count)) {
        return;
    }
    find_groups(counter);
    for (size_t i = 0; i < counter->equations.count; i++) {
        const pz_equation *equation = &counter->equations.items[i];
        if (equation->unordered == 0) {
            continue;
        }
        if (!PZ_COUNTER_RESERVE(counter, parts, 1)) {
            return;
        }
        pz_part part = {.first_layer = (uint32_t)counter->layers.count};
        for (; equation; equation = next_equation(counter)) {
            finish_equation(counter, equation, &part);
        }
        part.layers_end = (uint32_t)counter->layers.count;
        counter->parts.items[counter->parts.count++] = part;
    }
}
