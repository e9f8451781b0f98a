/* Writes replies in the format that the request picked. */
#ifndef API_RENDER_H
#define API_RENDER_H

#include "api/engine/exchange.h"

/* Whether the format may show this state; if not, records the refusal. */
bool format_allows(exchange *job, const void *state);

/* The work of `render_session`. */
size_t render_work(const exchange *job, const void *state);

/* The work of `render_members`. */
size_t json_work(const kind *owner, const void *state, bool brief);

/* Writes the members of a session's JSON that a watcher sees too: all but `id`. */
void render_members(const kind *owner, const session_key *key, const snapshot *shown, bool brief,
                    pz_text *out);

/* Writes the session and the change's extras into `job->out`. False after a refusal. */
bool render_session(exchange *job, const snapshot *shown);

/* Answers with the held session as it stands. */
step show_present;

/* Writes what the format's own writer makes of the state and the arguments. */
bool render_query(exchange *job, const void *state);

#endif
