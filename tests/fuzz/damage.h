/* Damages stored records, so that the fuzzer reaches the readers of entries and payloads. */
#ifndef TESTS_FUZZ_DAMAGE_H
#define TESTS_FUZZ_DAMAGE_H

#include "api/base/ids.h"
#include "core/base/rng.h"
#include "core/base/text.h"

/* `order` is "VERSION OFFSET BYTES". The version wraps round the log and the offset round the
 * record, so -1 is the last of each. The bytes overwrite the record, and may lengthen it; with
 * none, it is cut there. False if there is no such log or the order cannot be read. */
bool damage_log(const session_key *key, pz_span order);

/* Adds a script's `damage` line. */
void invent_damage(pz_rng *rng, pz_text *out);

#endif
