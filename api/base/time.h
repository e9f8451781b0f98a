/* Times as people read them. */
#ifndef API_TIME_H
#define API_TIME_H

#include "core/base/text.h"

enum {
    MILLISECONDS_A_DAY = 24 * 60 * 60 * 1000,
    LAST_DAY = 2932896, /* 9999-12-31, in days since 1970 */
};

/* Appends milliseconds since 1970, up to the year 9999, as RFC 3339 in UTC. */
void time_write(pz_text *out, int64_t milliseconds);

/* Reads RFC 3339 with any offset, from 1970 to 9999. Digits beyond milliseconds are dropped. */
bool time_read(pz_span text, int64_t *milliseconds);

/* Days since 1970 as YYYY-MM-DD. The text lasts until this thread next writes a date or a time. */
const char *date_of(int64_t day);
bool date_read(pz_span text, int64_t *day);

#endif
