/* The headers of a reply. */
#ifndef API_HEADERS_H
#define API_HEADERS_H

#include "api/api.h"
#include "api/http/routes.h"

/* Both strings must last as long as the reply. */
void add_header(http_reply *reply, const char *name, const char *text);

typedef struct {
    const http_request *request;
    const route_match *match;
    const format *format;    /* may be NULL */
    const char *etag;        /* may be NULL */
    const char *retry_after; /* NULL is a second */
    const char *cors_origins;
} reply_context;

/* Adds those that follow from the request and the status alone: CORS, caching and the like. */
void add_common_headers(http_reply *reply, const reply_context *context);

#endif
