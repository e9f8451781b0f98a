/* The members that the engine gives every session, before its kind's own. */
#include "api/engine/sessions/describe.h"

#include <string.h>

static void write_id(pz_text *out, const char *name, const char *id, size_t size) {
    char *room = json_plain_string(out, name, size);
    if (room) {
        memcpy(room, id, size);
    }
}

void describe_id(const session_ticket *ticket, pz_text *out) {
    if (ticket->id[0]) {
        write_id(out, "id", ticket->id, ID_SIZE);
    } else {
        json_null(out, "id");
    }
}

void describe_session(const kind *session_kind, const session_key *key, const snapshot *shown,
                      bool brief, pz_text *out) {
    char watch_id[WATCH_ID_SIZE + 1];
    spell_watch_id(key, watch_id);
    write_id(out, "watch_id", watch_id, WATCH_ID_SIZE);
    json_integer(out, "version", (int64_t)shown->version);
    json_time(out, "updated_at", shown->updated_at);
    if (shown->expires_at == NEVER) {
        json_null(out, "expires_at");
    } else {
        json_time(out, "expires_at", shown->expires_at);
    }
    session_kind->describe(shown->state, brief, out);
}

size_t describe_work(const kind *session_kind, const void *state, bool brief) {
    if (brief) {
        return 0;
    }
    return session_kind->json_size ? session_kind->json_size(state) : session_kind->size(state);
}
