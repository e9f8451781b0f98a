/* Makes up steps of a script from the route table, so that a new route is fuzzed unasked. */
#ifndef TESTS_FUZZ_INVENT_H
#define TESTS_FUZZ_INVENT_H

#include "core/base/rng.h"
#include "core/base/text.h"

/* Writes whole lines: a request that is likely to be valid after `script`. */
void invent_request(pz_rng *rng, pz_span script, pz_text *out);

#endif
