/* Spreads clients over the slots of a limit's table. They are never stored, so no number of
 * addresses can fill it. Two that hash to one slot share an allowance; the hash has a secret key,
 * so no one can arrange that. */
#ifndef SERVER_CLIENT_HASH_H
#define SERVER_CLIENT_HASH_H

#include <sodium.h>

#include "server/net/address.h"

typedef struct {
    unsigned char bytes[crypto_shorthash_KEYBYTES];
} client_hash_key;

/* Makes a random one. False if libsodium cannot start. */
bool client_hash_key_init(client_hash_key *key);

/* An IPv6 client is its /64, since it can pick any address in that. */
uint32_t client_hash(const client_hash_key *key, const address *client);

#endif
