/* The API keys that a server accepts. Only their hashes are kept. */
#ifndef API_KEYS_H
#define API_KEYS_H

#include "api/http/problem.h"

enum { MAX_API_KEYS = 64, KEY_HASH_SIZE = 32 };

/* What a request has shown. */
typedef enum { KEY_NONE, KEY_APP, KEY_API, SERVER_LACKS_API_KEYS } key_level;

/* With no keys, every request is allowed. */
typedef struct {
    size_t count;
    uint8_t hashes[MAX_API_KEYS][KEY_HASH_SIZE];
} key_ring;

/* Reads a file that has one key a line. Blank lines, and those that start with #, are skipped. The
 * message of a failure never quotes a key. */
pz_status key_ring_read(key_ring *ring, pz_span file, pz_error *error);

/* `authorization` is the request's header, or NULL. Fills `fault` if the request is not allowed. */
bool key_ring_admits(const key_ring *ring, const char *authorization, problem *fault);

#endif
