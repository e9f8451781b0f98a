/* Reading the seed and writing the report, out of the student's reach. */
#include "grader/commands/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/base/seed.h"

static pz_status refuse(pz_error *error, const char *option, const char *path, const char *why) {
    return pz_fail(error, PZ_INVALID, "--%s %.120s: %s", option, path, why);
}

pz_status seed_file_read(const char *path, const run_as_user *student, pz_text *seed,
                         pz_error *error) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return refuse(error, "seed-file", path, strerror(errno));
    }
    char bytes[4 * MAX_SEED_SIZE]; /* with room for blank lines */
    size_t size = fread(bytes, 1, sizeof bytes, file);
    int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure) {
        return refuse(error, "seed-file", path, strerror(failure));
    }
    pz_span line = pz_span_trim(pz_span_skip_bom((pz_span){bytes, size}));
    if (size == sizeof bytes || line.size == 0 || memchr(line.data, '\n', line.size)) {
        return refuse(error, "seed-file", path, "it must hold the seed alone, on one short line");
    }
    if (student && run_as_user_can_access(student, path, R_OK)) {
        return refuse(error, "seed-file", path,
                      "--user can read it; give it to root, and chmod 600 it");
    }
    pz_text_add_span(seed, line);
    return seed->failed ? refuse(error, "seed-file", path, strerror(ENOMEM)) : PZ_OK;
}

/* In a sticky folder, like /tmp, only the folder's owner can remove the files of others. */
static bool can_replace_within(const run_as_user *student, const char *folder) {
    struct stat found;
    bool sticky =
        stat(folder, &found) == 0 && (found.st_mode & S_ISVTX) && found.st_uid != student->pw_uid;
    return !sticky && run_as_user_can_access(student, folder, W_OK);
}

/* Whoever can write to a folder above the report can put another in its place. */
static pz_status check_folders(const char *path, const run_as_user *student, pz_error *error) {
    char given[PATH_MAX], resolved[PATH_MAX];
    snprintf(given, sizeof given, "%s", path);
    if (!realpath(dirname(given), resolved)) {
        return refuse(error, "output", path, strerror(errno));
    }
    for (char *folder = resolved;; folder = dirname(folder)) {
        if (can_replace_within(student, folder)) {
            return pz_fail(error, PZ_INVALID,
                           "--output: --user can write to %.120s, and so replace the report; "
                           "put it in a folder of root's",
                           folder);
        }
        if (strcmp(folder, "/") == 0) {
            return PZ_OK;
        }
    }
}

/* Makes the file anew, since the student may own an old one, hold it open or have linked it. */
static int create_privately(const char *path, mode_t *final_mode) {
    mode_t mask = umask(0);
    umask(mask);
    *final_mode = 0644 & ~mask;
    unlink(path);
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
}

pz_status report_file_open(report_file *file, const char *path, const run_as_user *student,
                           pz_error *error) {
    *file = (report_file){.stream = stdout};
    if (!path) {
        return PZ_OK;
    }
    if (!student) {
        file->stream = fopen(path, "we");
    } else if (check_folders(path, student, error) != PZ_OK) {
        return PZ_INVALID;
    } else {
        struct stat old;
        if (lstat(path, &old) == 0 && !S_ISREG(old.st_mode)) {
            return refuse(error, "output", path, "with --user it must be a plain file, not a link");
        }
        int descriptor = create_privately(path, &file->final_mode);
        file->stream = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    }
    return file->stream ? PZ_OK : refuse(error, "output", path, strerror(errno));
}

bool report_file_finish(report_file *file, pz_span report) {
    bool written = fwrite(report.data, 1, report.size, file->stream) == report.size &&
                   (!file->final_mode || fchmod(fileno(file->stream), file->final_mode) == 0);
    return fclose(file->stream) == 0 && written;
}
