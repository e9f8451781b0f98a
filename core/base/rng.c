/* Blackman and Vigna's xoshiro256** algorithm, in fixed-width arithmetic so that every machine
 * draws the same numbers. */
#include "core/base/rng.h"

/* SplitMix64's scrambler: neighbouring inputs give unrelated outputs. */
static uint64_t scramble(uint64_t word) {
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9U;
    word = (word ^ word >> 27) * 0x94D049BB133111EBU;
    return word ^ word >> 31;
}

static const uint64_t GOLDEN_RATIO = 0x9E3779B97F4A7C15U;

pz_rng pz_rng_from_number(uint64_t number) {
    pz_rng rng;
    for (unsigned i = 0; i < 4; i++) {
        rng.state[i] = scramble(number + (i + 1) * GOLDEN_RATIO);
    }
    return rng;
}

pz_rng pz_rng_from_key(const pz_key *key) {
    /* Start from scrambled words, since a key of zeros would give a state of zeros, which draws
     * only zeros. */
    pz_rng rng = pz_rng_from_number(0);
    for (unsigned i = 0; i < sizeof key->bytes; i++) {
        rng.state[i / 8] ^= (uint64_t)key->bytes[i] << i % 8 * 8;
    }
    return rng;
}

static uint64_t rotate_left(uint64_t word, unsigned bits) {
    return word << bits | word >> (64 - bits);
}

uint64_t pz_rng_next(pz_rng *rng) {
    uint64_t *state = rng->state;
    uint64_t drawn = rotate_left(state[1] * 5, 7) * 9;
    uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate_left(state[3], 45);
    return drawn;
}

uint32_t pz_rng_below(pz_rng *rng, uint32_t bound) {
    /* Lemire's method: scale 32 bits up, and redraw the few that would favour some results. */
    for (;;) {
        uint64_t scaled = (pz_rng_next(rng) >> 32) * bound;
        uint32_t remainder = (uint32_t)scaled;
        if (remainder >= bound || remainder >= (0U - bound) % bound) {
            return (uint32_t)(scaled >> 32);
        }
    }
}

double pz_rng_fraction(pz_rng *rng) {
    return (double)(pz_rng_next(rng) >> 11) * 0x1p-53;
}
