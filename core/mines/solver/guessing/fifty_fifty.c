/* Looks for the three usual shapes: a pair, a square, and a chain of pairs. */
#include "core/mines/solver/guessing/fifty_fifty.h"

#include <math.h>

enum {
    MOST_MISSING = 2, /* mines that a shape still needs; with more it is too unlikely to matter */
    MOST_IN_CHAIN = 32,
};

typedef struct {
    int down, right;
} offset;

/* A pattern whose mines are either its even-numbered cells or its odd-numbered ones. A number on
 * any of its `walls` would tell which, so it is a 50/50 only if they are all mines or off the
 * board. */
typedef struct {
    size_t size, wall_count;
    offset cells[4], walls[6];
} shape;

static const shape shapes[] = {
    {2, 6, {{0, 0}, {0, 1}}, {{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}},
    {2, 6, {{0, 0}, {1, 0}}, {{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}},
    {4, 4, {{0, 0}, {0, 1}, {1, 1}, {1, 0}}, {{-1, -1}, {-1, 2}, {2, -1}, {2, 2}}},
};

static uint32_t moved(const pz_position *known, uint32_t cell, offset by) {
    return cell + (uint32_t)by.down * known->stride + (uint32_t)by.right;
}

/* Lists the shape's cells at that place, then the walls that are still unknown. Returns how many
 * those are together, or 0 if it cannot be a 50/50. */
static size_t place_shape(const pz_position *known, const shape *form, uint32_t corner,
                          uint32_t *cells) {
    size_t count = 0;
    for (; count < form->size; count++) {
        cells[count] = moved(known, corner, form->cells[count]);
        if (!pz_position_is(known, cells[count], PZ_IS_UNKNOWN)) {
            return 0;
        }
    }
    for (size_t i = 0; i < form->wall_count; i++) {
        uint32_t wall = moved(known, corner, form->walls[i]);
        if (pz_position_is(known, wall, PZ_IS_UNKNOWN) && count < form->size + MOST_MISSING) {
            cells[count++] = wall;
        } else if (!pz_position_is(known, wall, PZ_IS_MINE) &&
                   !pz_position_is(known, wall, PZ_IS_OUTSIDE)) {
            return 0;
        }
    }
    return count;
}

/* Returns a cell that is a mine only where the shape is a 50/50, or 0. */
static uint32_t weigh_shape(pz_what_if *what_if, const shape *form, uint32_t corner,
                            float *forced_loss) {
    pz_position *known = &what_if->analysis->known;
    uint32_t cells[PZ_COUNT(form->cells) + MOST_MISSING];
    size_t count = place_shape(known, form, corner, cells);
    if (count == 0) {
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        pz_position_suppose(known, cells[i], i < form->size && i % 2 ? PZ_IS_SAFE : PZ_IS_MINE, 0);
    }
    double chance = pz_what_if_chance(what_if, true); /* of either way, since they are as likely */
    uint32_t forced = 0;
    for (size_t i = count; i-- > 0;) {
        pz_position_retract(known, cells[i]);
        forced_loss[cells[i]] += (float)chance;
        if (i < form->size && chance > what_if->analysis->chances[cells[i]] * (1 - PZ_ROUNDING)) {
            forced = cells[i];
        }
    }
    return forced;
}

/* Cells that numbers link in pairs with one mine each. Either all those of sign 1 are mines, or all
 * those of sign -1. */
typedef struct {
    size_t count;
    uint32_t cells[MOST_IN_CHAIN];
    int signs[MOST_IN_CHAIN];
} chain;

static int sign_in(const chain *links, uint32_t cell) {
    for (size_t i = 0; i < links->count; i++) {
        if (links->cells[i] == cell) {
            return links->signs[i];
        }
    }
    return 0;
}

static void follow_links(const pz_position *known, chain *links) {
    for (size_t i = 0; i < links->count; i++) {
        for (size_t side = 0; side < PZ_NEIGHBOURS; side++) {
            uint32_t number = links->cells[i] + known->around[side];
            uint32_t pair[PZ_NEIGHBOURS];
            if (!pz_position_is(known, number, PZ_IS_OPEN) || known->squares[number].needed != 1 ||
                pz_position_unknown_around(known, number, pair) != 2) {
                continue;
            }
            uint32_t other = pair[pair[0] == links->cells[i]];
            if (!sign_in(links, other) && links->count < MOST_IN_CHAIN) {
                links->cells[links->count] = other;
                links->signs[links->count++] = -links->signs[i];
            }
        }
    }
}

static bool tells_apart(const pz_position *known, const chain *links, uint32_t cell) {
    if (pz_position_is(known, cell, PZ_IS_MINE) || pz_position_is(known, cell, PZ_IS_OUTSIDE) ||
        sign_in(links, cell)) {
        return false;
    }
    int difference = 0;
    for (size_t side = 0; side < PZ_NEIGHBOURS; side++) {
        difference += sign_in(links, cell + known->around[side]);
    }
    return difference != 0;
}

static bool is_in_undecidable_chain(const pz_position *known, uint32_t cell) {
    chain links = {1, {cell}, {1}};
    follow_links(known, &links);
    int difference = 0; /* which the count of mines would show */
    for (size_t i = 0; i < links.count; i++) {
        difference += links.signs[i];
        for (size_t side = 0; side < PZ_NEIGHBOURS; side++) {
            if (tells_apart(known, &links, links.cells[i] + known->around[side])) {
                return false;
            }
        }
    }
    return difference == 0;
}

uint32_t pz_find_fifty_fifty(pz_what_if *what_if, float *forced_loss) {
    const pz_position *known = &what_if->analysis->known;
    for (uint32_t cell = 0; cell < known->size && pz_what_if_has_steps(what_if); cell++) {
        if (!pz_position_is(known, cell, PZ_IS_UNKNOWN)) {
            continue;
        }
        if (fabs(what_if->analysis->chances[cell] - 0.5) < PZ_ROUNDING &&
            is_in_undecidable_chain(known, cell)) {
            return cell;
        }
        for (const shape *form = shapes; form < shapes + PZ_COUNT(shapes); form++) {
            uint32_t forced = weigh_shape(what_if, form, cell, forced_loss);
            if (forced) {
                return forced;
            }
        }
    }
    return 0;
}
