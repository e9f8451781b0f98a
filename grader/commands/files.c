/* Reading the seed and writing the report, out of the student's reach. */
#include "grader/commands/files.h"

#include <dirent.h>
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

pz_status check_out_of_reach(const char *option, const char *path, const run_as_user *student,
                             pz_error *error) {
    char given[PATH_MAX], resolved[PATH_MAX];
    snprintf(given, sizeof given, "%s", path);
    if (!realpath(dirname(given), resolved)) {
        return refuse(error, option, path, strerror(errno));
    }
    for (char *folder = resolved;; folder = dirname(folder)) {
        if (can_replace_within(student, folder)) {
            return pz_fail(error, PZ_INVALID,
                           "--%s: --user can write to %.120s, and so replace the report; "
                           "put it in a folder of root's",
                           option, folder);
        }
        if (strcmp(folder, "/") == 0) {
            return PZ_OK;
        }
    }
}

bool file_read(const char *path, size_t most, pz_text *out) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return false;
    }
    char chunk[BUFSIZ];
    for (size_t size = sizeof chunk; size == sizeof chunk && out->size <= most && !out->failed;) {
        size = fread(chunk, 1, sizeof chunk, file);
        pz_text_add_span(out, (pz_span){chunk, size});
    }
    int cause = ferror(file) ? errno : out->failed ? ENOMEM : out->size > most ? EFBIG : 0;
    fclose(file);
    errno = cause;
    return cause == 0;
}

static bool write_and_close(FILE *stream, pz_span content) {
    if (!stream) {
        return false;
    }
    bool written = content.size == 0 || fwrite(content.data, content.size, 1, stream) == 1;
    return fclose(stream) == 0 && written;
}

/* Makes an empty private file in the folder of `path`. Returns its descriptor, or -1. */
static int create_beside(const char *path, char temporary[PATH_MAX]) {
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    snprintf(temporary, PATH_MAX, "%s/.puzzled-XXXXXX", dirname(copy));
    return mkostemp(temporary, O_CLOEXEC);
}

bool file_replace(const char *path, pz_span content, mode_t mode) {
    char temporary[PATH_MAX];
    int descriptor = create_beside(path, temporary);
    if (descriptor < 0) {
        return false;
    }
    fchmod(descriptor, mode); /* Some file systems have no modes. */
    if (write_and_close(fdopen(descriptor, "w"), content) && rename(temporary, path) == 0) {
        return true;
    }
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool file_write_new(const char *path, pz_span content, mode_t mode) {
    for (const char *slash = path; *slash && (slash = strchr(slash + 1, '/'));) {
        char parent[PATH_MAX];
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        if (mkdir(parent, 0777) != 0 && errno != EEXIST) {
            return false;
        }
    }
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    return descriptor >= 0 && write_and_close(fdopen(descriptor, "w"), content);
}

bool folder_is_new_or_empty(const char *path) {
    DIR *folder = opendir(path);
    if (!folder) {
        return errno == ENOENT;
    }
    size_t count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    }
    closedir(folder);
    errno = ENOTEMPTY;
    return count == 0;
}

static bool can_create_beside(const char *path) {
    char temporary[PATH_MAX];
    int descriptor = create_beside(path, temporary);
    return descriptor >= 0 && close(descriptor) == 0 && unlink(temporary) == 0;
}

static mode_t less_umask(mode_t mode) {
    mode_t mask = umask(0);
    umask(mask);
    return mode & ~mask;
}

static pz_status open_out_of_reach(report_file *file, const run_as_user *student, pz_error *error) {
    struct stat old;
    if (check_out_of_reach("output", file->path, student, error) != PZ_OK) {
        return PZ_INVALID;
    }
    if (lstat(file->path, &old) == 0 && !S_ISREG(old.st_mode)) {
        return refuse(error, "output", file->path,
                      "with --user it must be a plain file, not a link");
    }
    file->mode = less_umask(0644);
    /* The student may own an old one, hold it open or have linked it. */
    bool is_ready = (unlink(file->path) == 0 || errno == ENOENT) && can_create_beside(file->path);
    return is_ready ? PZ_OK : refuse(error, "output", file->path, strerror(errno));
}

pz_status report_file_open(report_file *file, const char *path, const run_as_user *student,
                           pz_error *error) {
    *file = (report_file){path ? NULL : stdout, path};
    if (!path) {
        return PZ_OK;
    }
    return student ? open_out_of_reach(file, student, error)
                   : report_file_open_for(file, "output", path, error);
}

pz_status report_file_open_for(report_file *file, const char *option, const char *path,
                               pz_error *error) {
    *file = (report_file){.path = path};
    struct stat old;
    bool exists = lstat(path, &old) == 0;
    bool is_plain = exists ? S_ISREG(old.st_mode) && access(path, W_OK) == 0
                           : errno == ENOENT && path[strlen(path) - 1] != '/';
    if (is_plain && can_create_beside(path)) {
        file->mode = exists ? old.st_mode & 0777 : less_umask(0666);
        return PZ_OK;
    }
    file->stream = fopen(path, "we");
    return file->stream ? PZ_OK : refuse(error, option, path, strerror(errno));
}

bool report_file_finish(report_file *file, pz_span report) {
    if (file->stream) {
        return write_and_close(file->stream, report);
    }
    /* A file that is mounted into a container cannot be renamed over. */
    return file_replace(file->path, report, file->mode) ||
           (errno == EBUSY && write_and_close(fopen(file->path, "we"), report));
}
