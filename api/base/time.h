/* Times as people read them. */
#ifndef API_TIME_H
#define API_TIME_H

#include "core/base/text.h"

/* Appends milliseconds since 1970, up to the year 9999, as RFC 3339 in UTC. */
void time_write(pz_text *out, int64_t milliseconds);

#endif
