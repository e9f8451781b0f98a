/* The headers of a reply. */
#ifndef API_HEADERS_H
#define API_HEADERS_H

#include "api/engine/exchange.h"

/* Both strings must last as long as the exchange. */
void add_header(exchange *job, const char *name, const char *text);

/* Adds those that follow from the request and the status alone: CORS, caching and the like. */
void add_common_headers(exchange *job);

#endif
