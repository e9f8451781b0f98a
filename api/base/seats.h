/* What a session that others may join keeps of its code and its seat: only hashes, so a copy of the
 * store lets no one play. The engine makes and checks them, and a kind keeps them in its state. */
#ifndef API_SEATS_H
#define API_SEATS_H

#include "api/base/codec.h"
#include "api/base/ids.h"

typedef struct {
    session_key code_key; /* where the store has the join code's record */
    bool has_guest;
    seat_hash guest;
} seats;

void put_seats(pz_text *out, const seats *given);
seats take_seats(decoder *in);

#endif
