/* A file is read once, at start, and its bytes are wiped. */
#include "server/options/key_sources.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_SIZE = 32 * 1024 };

static pz_status read_keys(const char *path, key_ring *ring, pz_error *cause) {
    FILE *file = fopen(path, "re");
    if (!file) {
        return pz_fail(cause, PZ_INVALID, "%s", strerror(errno));
    }
    setvbuf(file, NULL, _IONBF, 0); /* a buffer would be a copy that is not wiped */
    char bytes[MAX_FILE_SIZE + 1];
    size_t size = fread(bytes, 1, sizeof bytes, file);
    pz_status status = PZ_OK;
    if (ferror(file)) {
        status = pz_fail(cause, PZ_INVALID, "%s", strerror(errno));
    } else if (size > MAX_FILE_SIZE) {
        status = pz_fail(cause, PZ_INVALID, "it has more than %d bytes", MAX_FILE_SIZE);
    } else {
        status = key_ring_add_file(ring, (pz_span){bytes, size}, cause);
    }
    sodium_memzero(bytes, sizeof bytes);
    fclose(file);
    return status;
}

/* Keys have a variable but no flag, since anyone on the machine can read a command line. */
static pz_status fill_ring(key_ring *ring, const char *flag, const char *path, const char *variable,
                           pz_error *error) {
    pz_error cause;
    if (path && read_keys(path, ring, &cause) != PZ_OK) {
        return pz_fail(error, PZ_INVALID, "%s %.100s: %s", flag, path, cause.message);
    }
    const char *list = getenv(variable);
    if (list && list[0] && key_ring_add_list(ring, pz_span_of(list), &cause) != PZ_OK) {
        return pz_fail(error, PZ_INVALID, "%s: %s", variable, cause.message);
    }
    return PZ_OK;
}

pz_status keys_gather(const options *chosen, server_keys *keys, pz_error *error) {
    pz_status status =
        fill_ring(&keys->api, "--api-key-file", chosen->api_key_file, "PUZZLED_API_KEYS", error);
    if (status == PZ_OK) {
        status = fill_ring(&keys->app, "--app-key-file", chosen->app_key_file, "PUZZLED_APP_KEYS",
                           error);
    }
    if (status == PZ_OK && keys_overlap(keys)) {
        return pz_fail(error, PZ_INVALID,
                       "one key is both an API key and an app key; an app key is public, so give "
                       "each sort keys of its own");
    }
    return status;
}
