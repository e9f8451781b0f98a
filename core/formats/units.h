/* Sizes and durations as people write them on a command line. */
#ifndef PZ_UNITS_H
#define PZ_UNITS_H

#include "core/base/span.h"

/* Like 4096, 64K, 1.5M or 2G, in powers of 1024. */
bool pz_size_read(pz_span text, int64_t *bytes);

/* Like 20ms, 0.5s, 30m, 12h or 7d, up to a hundred years. A bare number is seconds. */
bool pz_duration_read(pz_span text, int64_t *milliseconds);

#endif
