/* A session as JSON members, for replies and events alike. */
#ifndef API_DESCRIBE_H
#define API_DESCRIBE_H

#include "api/engine/sessions/sessions.h"

/* Writes the member `id`, which is null for a watcher. */
void describe_id(const session_ticket *ticket, pz_text *out);

/* Writes the other members, which are the same for all who may see the session. */
void describe_session(const kind *session_kind, const session_key *key, const snapshot *shown,
                      bool brief, pz_text *out);

/* The work of `describe_session`. */
size_t describe_work(const kind *session_kind, const void *state, bool brief);

#endif
