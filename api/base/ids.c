/* Spelling and hashing ids. */
#include "api/base/ids.h"

#include <sodium.h>
#include <string.h>

/* Crockford's base 32, which leaves out the letters that people misread. */
static const char digits[] = "0123456789abcdefghjkmnpqrstvwxyz";

/* Each digit's value plus one, so that any other byte has 0. */
// clang-format off
static const uint8_t values[256] = {
    ['0'] = 1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
    ['a'] = 11, 12, 13, 14, 15, 16, 17, 18,
    ['j'] = 19, 20,
    ['m'] = 21, 22,
    ['p'] = 23, 24, 25, 26, 27,
    ['v'] = 28, 29, 30, 31, 32,
};
// clang-format on

static void spell(const uint8_t bytes[KEY_SIZE], char out[ID_SIZE + 1]) {
#pragma GCC unroll 26 /* Every request spells an id, and this makes each shift a constant. */
    for (size_t i = 0; i < ID_SIZE; i++) {
        size_t first = 5 * i / 8;
        unsigned pair =
            (unsigned)bytes[first] << 8 | (first + 1 < KEY_SIZE ? bytes[first + 1] : 0U);
        out[i] = digits[pair >> (11 - 5 * i % 8) & 31];
    }
    out[ID_SIZE] = '\0';
}

static bool unspell(const char text[ID_SIZE], uint8_t bytes[KEY_SIZE]) {
    unsigned bits = 0;
    unsigned count = 0;
#pragma GCC unroll 26
    for (size_t i = 0; i < ID_SIZE; i++) {
        unsigned value = values[(unsigned char)text[i]];
        if (value == 0) {
            return false;
        }
        bits = (bits << 5 | (value - 1)) & 0xFFFF;
        count += 5;
        if (count >= 8) {
            count -= 8;
            *bytes++ = (uint8_t)(bits >> count);
        }
    }
    return (bits & ((1U << count) - 1)) == 0; /* or one session would have several spellings */
}

static session_key key_of(const uint8_t secret[KEY_SIZE]) {
    session_key key;
    crypto_generichash(key.bytes, KEY_SIZE, secret, KEY_SIZE, NULL, 0);
    return key;
}

void keyed_hash(pz_span secret, pz_span message, uint8_t out[KEY_SIZE]) {
    uint8_t key[crypto_generichash_KEYBYTES]; /* a secret may be longer than a key can be */
    crypto_generichash(key, sizeof key, (const uint8_t *)secret.data, secret.size, NULL, 0);
    crypto_generichash(out, KEY_SIZE, (const uint8_t *)message.data, message.size, key, sizeof key);
}

static seat_hash hash_of_seat(const uint8_t secret[KEY_SIZE]) {
    seat_hash hash = {{0}};
    keyed_hash((pz_span){(const char *)secret, KEY_SIZE}, pz_span_of("seat"), hash.bytes);
    return hash;
}

static void make_secret(const session_key *key, const pz_span *player, uint8_t secret[KEY_SIZE]) {
    if (player) {
        keyed_hash(*player, (pz_span){(const char *)key->bytes, KEY_SIZE}, secret);
    } else {
        randombytes_buf(secret, KEY_SIZE);
    }
}

session_ticket ticket_for_entrant(const session_key *contest, const pz_span *player) {
    uint8_t secret[KEY_SIZE];
    make_secret(contest, player, secret);
    session_ticket creator = {key_of(secret), VIEWER_CREATOR};
    spell(secret, creator.id);
    return creator;
}

session_ticket ticket_new(void) {
    return ticket_for_entrant(NULL, NULL);
}

session_ticket ticket_for_seat(const session_key *key, const pz_span *player) {
    uint8_t secret[KEY_SIZE];
    make_secret(key, player, secret);
    session_ticket guest = {*key, VIEWER_GUEST, hash_of_seat(secret), "s"};
    spell(key->bytes, guest.id + 1);
    spell(secret, guest.id + 1 + ID_SIZE);
    return guest;
}

bool is_same_seat(const seat_hash *one, const seat_hash *other) {
    return sodium_memcmp(one->bytes, other->bytes, KEY_SIZE) == 0;
}

bool ticket_read(pz_span text, session_ticket *out) {
    *out = (session_ticket){.who = VIEWER_WATCHER};
    if (text.size == WATCH_ID_SIZE && text.data[0] == 'w') {
        return unspell(text.data + 1, out->key.bytes);
    }
    uint8_t secret[KEY_SIZE];
    if (text.size == ID_SIZE && unspell(text.data, secret)) {
        out->who = VIEWER_CREATOR;
        out->key = key_of(secret);
    } else if (text.size == SEAT_ID_SIZE && text.data[0] == 's' &&
               unspell(text.data + 1, out->key.bytes) && unspell(text.data + 1 + ID_SIZE, secret)) {
        out->who = VIEWER_GUEST;
        out->seat = hash_of_seat(secret);
    } else {
        return false;
    }
    memcpy(out->id, text.data, text.size);
    return true;
}

void spell_watch_id(const session_key *key, char out[WATCH_ID_SIZE + 1]) {
    out[0] = 'w';
    spell(key->bytes, out + 1);
}
