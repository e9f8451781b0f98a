/* The stored form is the code's key, and then the guest's hash, or nothing, as a span. */
#include "api/base/seats.h"

#include <string.h>

void put_seats(pz_text *out, const seats *given) {
    put_span(out, (pz_span){(const char *)given->code_key.bytes, KEY_SIZE});
    put_span(out, (pz_span){(const char *)given->guest.bytes, given->has_guest ? KEY_SIZE : 0});
}

seats take_seats(decoder *in) {
    pz_span code_key = take_span(in);
    pz_span guest = take_span(in);
    in->failed |= code_key.size != KEY_SIZE || (guest.size != 0 && guest.size != KEY_SIZE);
    seats taken = {.has_guest = guest.size > 0};
    if (!in->failed) {
        memcpy(taken.code_key.bytes, code_key.data, KEY_SIZE);
    }
    if (!in->failed && taken.has_guest) {
        memcpy(taken.guest.bytes, guest.data, KEY_SIZE);
    }
    return taken;
}
