/* The first step of each type of route. Its fields have been read, and its format picked. */
#ifndef API_HANDLERS_H
#define API_HANDLERS_H

#include "api/engine/step.h"

/* create.c */
step handle_create, handle_copy;

/* change.c */
step handle_action, handle_undo;

/* join.c */
step handle_join;
extern const field join_fields[];

/* delete.c */
step handle_delete;

/* read.c */
step handle_read;
extern const field read_fields[];

/* query.c */
step handle_query, handle_plain_route;

/* history.c */
step handle_history;
extern const field history_fields[];
extern const format history_formats[];

/* stream.c */
step handle_events;
extern const format events_formats[];

/* status.c */
step handle_health, handle_ready, handle_metrics;
extern const format status_formats[], metrics_formats[];

#endif
