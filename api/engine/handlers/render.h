/* Writes replies in the format that the request picked, and checks whether they are wanted. */
#ifndef API_RENDER_H
#define API_RENDER_H

#include "api/engine/exchange.h"

extern const format session_json_format;

/* Whether its conditions let a request go on at the held session's version; if not, refuses. */
bool version_matches(exchange *job);

/* Gives a read its ETag. False if its conditions have settled it, as a 304 or a refusal. */
bool needs_content(exchange *job, uint64_t version);

/* Names the session of `job->ticket` in the reply's Location. */
void add_location(exchange *job);

/* Whether the format may show this state; if not, refuses. */
bool format_allows(exchange *job, const void *state);

/* The work of `render_session`. */
size_t render_work(const exchange *job, const void *state);

/* Writes the session, and `added` unless it is NULL, into `job->out`. False after a refusal. */
bool render_session(exchange *job, const snapshot *shown, const reply_extras *added);

/* A handler's last step: answers with the held session, and what its change added. */
step answer_with_session;

/* Writes what the format's own writer makes of the state and the arguments. */
bool render_query(exchange *job, const void *state);

#endif
