/* The request log. Loops hand it lines, and a thread of its own writes them to standard error in
 * batches, so that a slow disk or a full pipe never stalls a game. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

#include <stddef.h>
#include <stdint.h>

#include "api/api.h"
#include "server/net/address.h"

typedef enum { LOG_TEXT, LOG_JSON, LOG_OFF } log_style;

/* Nothing here is a client's own text, so no line can hold an id, a key or an escape sequence. */
typedef struct {
    address client;
    const char *method; /* from a fixed list */
    route_name route;
    unsigned status;
    size_t bytes;
    int64_t microseconds;
} request_summary;

typedef struct logger logger;

/* NULL if memory or a thread could not be had. */
logger *logger_start(log_style style);

/* Writes what is left. `log` may be NULL. */
void logger_stop(logger *log);

void log_request(logger *log, const request_summary *served);

/* Tells the operator of an event, from any thread, even if requests are not logged. It goes to the
 * logger that is running, if one is. */
void log_notice(const char *message);

#endif
