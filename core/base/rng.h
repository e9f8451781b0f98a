/* The one source of chance. A key or a number gives the same draws on every machine and in every
 * release. They are not fit for secrets. */
#ifndef PZ_RNG_H
#define PZ_RNG_H

#include <stdint.h>

/* 256 bits that should look random, such as the hash of a seed. */
typedef struct {
    uint8_t bytes[32];
} pz_key;

/* Make one with the functions below. It needs no freeing, and a copy repeats its draws. */
typedef struct {
    uint64_t state[4];
} pz_rng;

pz_rng pz_rng_from_key(const pz_key *key);

/* For a caller that has a number instead of a key. Neighbouring numbers give unrelated draws. */
pz_rng pz_rng_from_number(uint64_t number);

uint64_t pz_rng_next(pz_rng *rng);

/* Uniform from 0 to `bound` - 1, without bias. `bound` must not be 0. */
uint32_t pz_rng_below(pz_rng *rng, uint32_t bound);

/* Uniform in [0, 1). */
double pz_rng_fraction(pz_rng *rng);

#endif
