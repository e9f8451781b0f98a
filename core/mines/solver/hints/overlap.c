/* Cells of one region are alike, so it is enough to try each count of mines in the shared ones. */
#include "core/mines/solver/hints/overlap.h"

enum { A = 1, B = 2, C = 4 };

pz_overlap pz_overlap_of(const pz_position *seen, const uint32_t *numbers, size_t count) {
    pz_overlap overlap = {0};
    for (size_t number = 0; number < count; number++) {
        uint32_t cells[PZ_NEIGHBOURS];
        size_t hidden = pz_position_unknown_around(seen, numbers[number], cells);
        overlap.needed[number] = (int)seen->squares[numbers[number]].needed;
        for (size_t i = 0; i < hidden; i++) {
            size_t at = 0;
            while (at < overlap.count && overlap.cells[at] != cells[i]) {
                at++;
            }
            overlap.count += at == overlap.count;
            overlap.cells[at] = cells[i];
            overlap.regions[at] |= (uint8_t)(1U << number);
        }
    }
    for (size_t i = 0; i < overlap.count; i++) {
        overlap.sizes[overlap.regions[i]]++;
    }
    return overlap;
}

/* Gives each number's own cells the mines that it still needs. Returns a bit for each region that
 * then has a mine, or 0 if they do not fit. */
static unsigned complete(const pz_overlap *overlap, int mines[PZ_OVERLAP_REGIONS]) {
    mines[A] = overlap->needed[0] - mines[A | B] - mines[A | C] - mines[A | B | C];
    mines[B] = overlap->needed[1] - mines[A | B] - mines[B | C] - mines[A | B | C];
    mines[C] = overlap->needed[2] - mines[A | C] - mines[B | C] - mines[A | B | C];
    unsigned mined = 0;
    for (unsigned region = 1; region < PZ_OVERLAP_REGIONS; region++) {
        if (mines[region] < 0 || mines[region] > overlap->sizes[region]) {
            return 0;
        }
        mined |= (unsigned)(mines[region] > 0) << region;
    }
    return mined;
}

/* Steps to the next counts of mines in the shared regions, like an odometer. False once it has gone
 * all the way round. */
static bool advance(const pz_overlap *overlap, int mines[PZ_OVERLAP_REGIONS]) {
    static const uint8_t shared[] = {A | B, A | C, B | C, A | B | C};
    for (size_t i = 0; i < PZ_COUNT(shared); i++) {
        if (mines[shared[i]]++ < overlap->sizes[shared[i]]) {
            return true;
        }
        mines[shared[i]] = 0;
    }
    return false;
}

uint32_t pz_overlap_safe_cell(const pz_overlap *overlap) {
    int mines[PZ_OVERLAP_REGIONS] = {0};
    unsigned mined = 0;
    do {
        mined |= complete(overlap, mines);
    } while (advance(overlap, mines));
    for (size_t i = 0; i < overlap->count; i++) {
        if (!(mined >> overlap->regions[i] & 1)) {
            return overlap->cells[i];
        }
    }
    return 0;
}
