/* The file is read once, at start, and its bytes are wiped. */
#include "server/options/key_file.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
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
        status = key_ring_read(ring, (pz_span){bytes, size}, cause);
    }
    sodium_memzero(bytes, sizeof bytes);
    fclose(file);
    return status;
}

pz_status key_file_read(const char *path, key_ring *ring, pz_error *error) {
    pz_error cause;
    if (read_keys(path, ring, &cause) != PZ_OK) {
        return pz_fail(error, PZ_INVALID, "--api-key-file %.100s: %s", path, cause.message);
    }
    return PZ_OK;
}
