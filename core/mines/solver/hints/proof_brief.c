/* Tries every linked set of up to three numbers that touches a safe cell. */
#include <string.h>

#include "core/mines/solver/hints/overlap.h"
#include "core/mines/solver/hints/proof.h"

enum {
    /* Sets to try of each size: some 50 ms, and far more than an expert board has. */
    MAX_TRIES = 200000,
    /* Numbers that share a cell lie within a square of this side. */
    REACH = 2 * PZ_BORDER + 1,
};

typedef struct {
    const pz_position *seen;
    size_t size, tries;
    uint32_t numbers[PZ_OVERLAP_NUMBERS];
    pz_proof *best;
    size_t best_cells; /* the fewer hidden cells a proof involves, the easier it is to follow */
} search;

static void try_numbers(search *run) {
    run->tries++;
    pz_overlap overlap = pz_overlap_of(run->seen, run->numbers, run->size);
    uint32_t cell = overlap.count < run->best_cells ? pz_overlap_safe_cell(&overlap) : 0;
    if (cell) {
        run->best_cells = overlap.count;
        run->best->cell = cell;
        run->best->numbers.count = run->size;
        memcpy(run->best->numbers.items, run->numbers, sizeof run->numbers);
    }
}

/* Lists the other numbers that share a hidden cell with this one, and returns how many. */
static size_t list_partners(const pz_position *seen, uint32_t number, uint32_t *partners) {
    uint32_t cells[PZ_NEIGHBOURS];
    size_t hidden = pz_position_unknown_around(seen, number, cells);
    size_t count = 0;
    for (size_t i = 0; i < hidden * PZ_NEIGHBOURS; i++) {
        uint32_t other = cells[i / PZ_NEIGHBOURS] + seen->around[i % PZ_NEIGHBOURS];
        bool is_new = other != number && pz_position_is(seen, other, PZ_IS_OPEN);
        for (size_t k = 0; is_new && k < count; k++) {
            is_new = partners[k] != other;
        }
        if (is_new) {
            partners[count++] = other;
        }
    }
    return count;
}

static void try_thirds(search *run, const uint32_t *thirds, size_t count) {
    for (size_t i = 0; i < count; i++) {
        run->numbers[2] = thirds[i];
        if (thirds[i] != run->numbers[0]) {
            try_numbers(run);
        }
    }
}

static void try_from(search *run, uint32_t first) {
    run->numbers[0] = first;
    if (run->size == 1) {
        try_numbers(run);
        return;
    }
    uint32_t partners[REACH * REACH];
    uint32_t further[REACH * REACH];
    size_t count = list_partners(run->seen, first, partners);
    for (size_t i = 0; i < count; i++) {
        run->numbers[1] = partners[i];
        if (run->size == 2) {
            try_numbers(run);
        } else {
            try_thirds(run, partners, i);
            try_thirds(run, further, list_partners(run->seen, partners[i], further));
        }
    }
}

static bool touches_safe(const pz_position *known, uint32_t number) {
    for (size_t i = 0; i < PZ_NEIGHBOURS; i++) {
        if (pz_position_is(known, number + known->around[i], PZ_IS_SAFE)) {
            return true;
        }
    }
    return false;
}

pz_status pz_prove_briefly(const pz_position *seen, const pz_analysis *analysis, pz_proof *proof) {
    if (!PZ_ARRAY_RESERVE(seen->memory, proof->numbers, PZ_OVERLAP_NUMBERS)) {
        return PZ_NO_MEMORY;
    }
    for (size_t size = 1; size <= PZ_OVERLAP_NUMBERS && !proof->cell; size++) {
        search run = {seen, size, .best = proof, .best_cells = SIZE_MAX};
        for (size_t i = 0; i < seen->numbers.count && run.tries < MAX_TRIES; i++) {
            if (touches_safe(&analysis->known, seen->numbers.cells[i])) {
                try_from(&run, seen->numbers.cells[i]);
            }
        }
    }
    return PZ_OK;
}
