/* The first step of each sort of route. Its fields have been read, and its format picked. */
#ifndef API_HANDLERS_H
#define API_HANDLERS_H

#include "api/engine/exchange.h"

/* change.c */
step handle_create, handle_action, handle_undo;

/* delete.c */
step handle_delete;

/* read.c */
step handle_read, handle_query, handle_plain;
extern const field read_fields[];

/* history.c */
step handle_history;
extern const field history_fields[];
extern const format history_format;

/* stream.c */
step handle_events;
extern const format events_format;

/* status.c */
step handle_ready, handle_metrics;
extern const format ready_format, metrics_format;

/* render.c */
extern const format session_json_format;

#endif
