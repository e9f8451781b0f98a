/* The parts of a change that creating a session shares with actions. */
#ifndef API_CHANGE_H
#define API_CHANGE_H

#include "api/engine/exchange.h"

/* Makes the change of the route's action, whatever the request's conditions say. */
step change_held_session;

/* Dates `job->change.entry`, and returns what the kind's `decide` is to fill. */
proposal begin_entry(exchange *job);

/* Completes the entry with what `decide` wrote. False after a refusal. */
bool end_entry(exchange *job, decision verdict);

/* The entry as the kind's `apply` or `start` takes it. */
change change_of(exchange *job);

/* For when the entry has been applied: writes the reply, stores the entry, and answers. */
step commit_change;

/* Takes back what was applied, and runs the route's handler anew. */
step start_again;

#endif
