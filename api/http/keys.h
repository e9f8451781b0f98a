/* The keys that a server accepts, and what each allows. Only their hashes are kept. */
#ifndef API_KEYS_H
#define API_KEYS_H

#include "api/http/problem.h"

enum { MAX_KEYS_IN_A_RING = 64, KEY_HASH_SIZE = 32 };

/* An app key is public, so what it creates must be cheap. The body fits a file of that many cells
 * in any format and encoding. */
enum { MAX_APP_KEY_CELLS = 10000, MAX_APP_KEY_BODY = 1024 * 1024 };

/* The key that a request sent. On a server without API keys, it is always the last. */
typedef enum { KEY_NONE, KEY_APP, KEY_API, SERVER_LACKS_API_KEYS } key_level;

typedef struct {
    size_t count;
    uint8_t hashes[MAX_KEYS_IN_A_RING][KEY_HASH_SIZE];
} key_ring;

/* With no keys of either sort, every request is allowed. */
typedef struct {
    key_ring api, app;
} server_keys;

/* These add at least one key to the ring, or fail with a message that quotes none. A file has a key
 * a line, and its blank lines and those that start with # are skipped. A list has commas. */
pz_status key_ring_add_file(key_ring *ring, pz_span file, pz_error *error);
pz_status key_ring_add_list(key_ring *ring, pz_span list, pz_error *error);

/* Whether some key is both an API key and an app key. */
bool keys_overlap(const server_keys *keys);

/* KEY_API, KEY_APP, or KEY_NONE for a key that is missing or wrong. `authorization` is the
 * request's header, or NULL. */
key_level key_shown(const server_keys *keys, const char *authorization);

/* For a route that needs a key, after KEY_NONE. Returns false. */
bool refuse_missing_key(const char *authorization, problem *fault);

#endif
