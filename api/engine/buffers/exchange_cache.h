/* The block that an exchange lies in. A client keeps it from one exchange to the next, because
 * glibc sorts all its small free blocks before it gives out one so large.
 *
 * While in use it is counted but never denied, since it takes an exchange to refuse a request.
 * Between uses it is not counted, or idle clients would crowd out the games. */
#ifndef API_EXCHANGE_CACHE_H
#define API_EXCHANGE_CACHE_H

#include "api/api.h"

/* An exchange that is all zeros but for its service and its client. NULL if memory ran out. */
exchange *exchange_allocate(api *service, client *peer);

/* The exchange must own no other memory. */
void exchange_recycle(exchange *job);

#endif
