/* The memory of an exchange. A client keeps it from one exchange to the next, because asking malloc
 * for a block this large is slow: glibc first sorts all its small free blocks.
 *
 * While in use it counts against the budget but is never denied, since even a refusal needs an
 * exchange. Between uses it is not counted, or idle clients would crowd out the games. */
#ifndef API_EXCHANGE_CACHE_H
#define API_EXCHANGE_CACHE_H

#include "api/api.h"

/* An exchange that is all zeros but for its service, its client, and the built-in memory at its
 * end. NULL if memory ran out. */
exchange *exchange_allocate(api *service, client *peer);

/* The exchange must own no other memory. */
void exchange_recycle(exchange *job);

#endif
