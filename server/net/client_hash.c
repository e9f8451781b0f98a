/* SipHash of an address or its network. */
#include "server/net/client_hash.h"

#include <string.h>

enum { NETWORK_SIZE = 8 };

bool client_hash_key_init(client_hash_key *key) {
    if (sodium_init() < 0) {
        return false;
    }
    crypto_shorthash_keygen(key->bytes);
    return true;
}

uint32_t client_hash(const client_hash_key *key, const address *client) {
    unsigned char bytes[crypto_shorthash_BYTES];
    crypto_shorthash(bytes, client->s6_addr,
                     IN6_IS_ADDR_V4MAPPED(client) ? sizeof *client : NETWORK_SIZE, key->bytes);
    uint32_t hash = 0;
    memcpy(&hash, bytes, sizeof hash);
    return hash;
}
