/* Reads the seed once, so that the file may be a pipe. */
#include "grader/files/seed_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "api/base/seed.h"

static pz_status refuse(pz_error *error, const char *path, const char *why) {
    return pz_fail(error, PZ_INVALID, "--seed-file %.120s: %s", path, why);
}

pz_status seed_file_read(const char *path, const run_as_user *student, pz_text *seed,
                         pz_error *error) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return refuse(error, path, strerror(errno));
    }
    char bytes[4 * MAX_SEED_SIZE]; /* with room for blank lines */
    size_t size = fread(bytes, 1, sizeof bytes, file);
    int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure) {
        return refuse(error, path, strerror(failure));
    }
    pz_span line = pz_span_trim(pz_span_skip_bom((pz_span){bytes, size}));
    if (size == sizeof bytes || line.size == 0 || memchr(line.data, '\n', line.size)) {
        return refuse(error, path, "it must hold the seed alone, on one short line");
    }
    if (student && run_as_user_can_access(student, path, R_OK)) {
        return refuse(error, path, "--user can read it; give it to root, and chmod 600 it");
    }
    pz_text_add_span(seed, line);
    return seed->failed ? refuse(error, path, strerror(ENOMEM)) : PZ_OK;
}
