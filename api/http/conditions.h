/* ETag, If-Match and If-None-Match. A session's entity tag is its version. */
#ifndef API_CONDITIONS_H
#define API_CONDITIONS_H

#include "api/engine/exchange.h"

/* Gives the reply its ETag. */
void tag_reply(exchange *job, uint64_t version);

/* Whether If-Match lets the request go on at this version; if not, records the refusal. */
bool version_matches(exchange *job, uint64_t version);

/* Tags a read's reply. False if the conditions have settled it, as a 304 or a refusal. */
bool needs_content(exchange *job, uint64_t version);

#endif
