/* A session as JSON members, for replies and events alike. */
#ifndef API_DESCRIBE_H
#define API_DESCRIBE_H

#include "api/engine/sessions/sessions.h"

/* Whether the creator of that state is shown its join code. */
bool shows_code(const kind *session_kind, const void *state);

/* Writes the members that only this ticket's holder may see: `id`, and where the kind has seats,
 * `code`. */
void describe_secrets(const kind *session_kind, const session_ticket *ticket, bool with_code,
                      pz_text *out);

/* Writes the other members, which are the same for all who have that view. */
void describe_session(const kind *session_kind, const session_key *key, const snapshot *shown,
                      session_view seen, pz_text *out);

/* The work of `describe_session`. */
size_t describe_work(const kind *session_kind, const void *state, omissions omitted);

#endif
