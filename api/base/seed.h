/* Turns a user's seed into a random generator's key. A seed must always give the same puzzle, so
 * this must never change. */
#ifndef API_SEED_H
#define API_SEED_H

#include "core/base/rng.h"
#include "core/base/text.h"

/* Keeps a session small, and is ample for any phrase or hash. */
enum { MAX_SEED_SIZE = 256 };

/* The BLAKE2b-256 hash of `purpose`, a NUL and the seed. Each use of chance names a purpose of
 * its own, so that what one reveals says nothing of another with the same seed. */
pz_key seed_key(pz_span seed, const char *purpose);

/* Replaces a course's seed by that of one student. The caller checks `seed` for failure. */
void seed_add_student(pz_text *seed, pz_span student);

#endif
