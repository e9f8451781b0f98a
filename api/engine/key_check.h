/* Which requests need a key, and what an app key may do. */
#ifndef API_KEY_CHECK_H
#define API_KEY_CHECK_H

#include "api/engine/exchange.h"

static inline bool looks_at_key(const route *row) {
    return row->needs_key || is_join(row);
}

/* For such a route: sets the exchange's `key` and `is_by_app_key`, and may refuse. Call it before
 * the body is read, so that a client without a key cannot make the server hold one. */
void check_key(exchange *job);

/* For a request by an app key: counts it against its address, or refuses. */
bool app_key_is_within_rate(exchange *job);

#endif
