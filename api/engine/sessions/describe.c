/* The members that the engine gives every session, before its kind's own. */
#include "api/engine/sessions/describe.h"

#include <string.h>

#include "api/base/join_code.h"

static void write_id(pz_text *out, const char *name, const char *id, size_t size) {
    char *room = json_plain_string(out, name, size);
    if (room) {
        memcpy(room, id, size);
    }
}

bool shows_code(const kind *session_kind, const void *state) {
    const seats *present = session_kind->seats ? session_kind->seats(state) : NULL;
    return present && !present->has_guest;
}

void describe_secrets(const kind *session_kind, const session_ticket *ticket, bool with_code,
                      pz_text *out) {
    if (ticket->who == VIEWER_WATCHER) {
        json_null(out, "id");
    } else {
        write_id(out, "id", ticket->id, ticket->who == VIEWER_GUEST ? SEAT_ID_SIZE : ID_SIZE);
    }
    if (session_kind->seats && with_code && ticket->who == VIEWER_CREATOR) {
        write_id(out, "code", join_code_of(ticket).text, JOIN_CODE_SIZE);
    } else if (session_kind->seats) {
        json_null(out, "code");
    }
}

void describe_session(const kind *session_kind, const session_key *key, const snapshot *shown,
                      session_view seen, pz_text *out) {
    char watch_id[WATCH_ID_SIZE + 1];
    spell_watch_id(key, watch_id);
    write_id(out, "watch_id", watch_id, WATCH_ID_SIZE);
    json_integer(out, "version", (int64_t)shown_version(session_kind, shown));
    json_time(out, "updated_at", shown->updated_at);
    if (shown->expires_at == NEVER) {
        json_null(out, "expires_at");
    } else {
        json_time(out, "expires_at", shown->expires_at);
    }
    if (session_kind->in_contests) {
        describe_entrance(shown->entrance, out);
    }
    session_kind->describe(shown->state, seen, out);
}

size_t describe_work(const kind *session_kind, const void *state, omissions omitted) {
    if (omitted.bits == OMIT_ALL) {
        return 0;
    }
    return session_kind->json_size ? session_kind->json_size(state) : session_kind->size(state);
}
