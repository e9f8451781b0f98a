/* Session ids. The id is the permission to play. Its hash is the key that the session is stored
 * under and, spelled out, the watch id: so neither a watcher nor a copy of the store can play. */
#ifndef API_IDS_H
#define API_IDS_H

#include "core/base/span.h"

enum {
    KEY_SIZE = 16,
    ID_SIZE = 26,                /* 128 bits, five to a character */
    WATCH_ID_SIZE = ID_SIZE + 1, /* a `w` comes first */
};

typedef struct {
    uint8_t bytes[KEY_SIZE];
} session_key;

/* How a request named its session. */
typedef struct {
    session_key key;
    char id[ID_SIZE + 1]; /* empty for a watcher */
} session_ticket;

session_ticket ticket_new(void);

/* Reads an id or a watch id. False if the text has the shape of neither. */
bool ticket_read(pz_span text, session_ticket *out);

void spell_watch_id(const session_key *key, char out[WATCH_ID_SIZE + 1]);

#endif
