/* A change that the engine makes on the way to serving a request, such as that of a deadline. It
 * has no reply, and leaves the request's own `job->change` alone. */
#ifndef API_OWN_CHANGE_H
#define API_OWN_CHANGE_H

#include "api/engine/exchange.h"

typedef struct own_change {
    log_entry entry;
    pz_text head, payload;
    const action *performed;
} own_change;

/* Sets up `job->own_change` for the held session. The caller may then fill the payload and the
 * entry's arguments. NULL after a refusal. */
own_change *begin_own_change(exchange *job, const action *performed, int64_t at);

/* A subroutine that applies, stores and publishes it. If another server came first, it returns with
 * the session released. */
step make_own_change;

/* Does nothing if there is none. */
void free_own_change(exchange *job);

#endif
