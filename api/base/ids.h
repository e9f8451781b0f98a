/* Session ids. The id is the permission to play. Its hash is the key that the session is stored
 * under and, spelled out, the watch id: so neither a watcher nor a copy of the store can play.
 *
 * Whoever joins a session gets a seat's id: the key, and a secret whose hash is in the log. */
#ifndef API_IDS_H
#define API_IDS_H

#include "core/base/span.h"

enum {
    KEY_SIZE = 16,
    ID_SIZE = 26,                   /* 128 bits, five to a character */
    WATCH_ID_SIZE = ID_SIZE + 1,    /* a `w` comes first */
    SEAT_ID_SIZE = 1 + 2 * ID_SIZE, /* an `s` comes first */
};

typedef struct {
    uint8_t bytes[KEY_SIZE];
} session_key;

typedef struct {
    uint8_t bytes[KEY_SIZE];
} seat_hash;

/* Who makes a request. The guest is the one who joined. */
typedef enum { VIEWER_WATCHER, VIEWER_CREATOR, VIEWER_GUEST } viewer;
enum { VIEWER_COUNT = VIEWER_GUEST + 1 };

/* How a request named its session. */
typedef struct {
    session_key key;
    viewer who;
    seat_hash seat;            /* a guest's claim, which only the session can check */
    char id[SEAT_ID_SIZE + 1]; /* empty for a watcher */
} session_ticket;

session_ticket ticket_new(void);

/* The same `player` always gets the same id for a session, and NULL a random one. */
session_ticket ticket_for_seat(const session_key *key, const pz_span *player);

/* Likewise for the id of an entrant's game, in the contest or round with that key. */
session_ticket ticket_for_entrant(const session_key *contest, const pz_span *player);

bool is_same_seat(const seat_hash *one, const seat_hash *other);

/* Reads an id, a seat's id or a watch id. False if the text has the shape of none. */
bool ticket_read(pz_span text, session_ticket *out);

void spell_watch_id(const session_key *key, char out[WATCH_ID_SIZE + 1]);

/* What only someone who has the secret can compute from the message. Stored sessions depend on it.
 */
void keyed_hash(pz_span secret, pz_span message, uint8_t out[KEY_SIZE]);

#endif
