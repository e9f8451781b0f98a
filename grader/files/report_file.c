/* A plain file is replaced whole at the end; anything else, like a pipe, is opened at the start. */
#include "grader/files/report_file.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "grader/files/plain_files.h"

static pz_status refuse(pz_error *error, const char *option, const char *path, const char *why) {
    return pz_fail(error, PZ_INVALID, "--%s %.120s: %s", option, path, why);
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
    bool is_ready =
        (unlink(file->path) == 0 || errno == ENOENT) && file_can_be_replaced(file->path);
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
    if (is_plain && file_can_be_replaced(path)) {
        file->mode = exists ? old.st_mode & 0777 : less_umask(0666);
        return PZ_OK;
    }
    file->stream = fopen(path, "we");
    return file->stream ? PZ_OK : refuse(error, option, path, strerror(errno));
}

bool report_file_finish(report_file *file, pz_span report) {
    if (file->stream) {
        return file_write_and_close(file->stream, report);
    }
    /* A file that is mounted into a container cannot be renamed over. */
    return file_replace(file->path, report, file->mode) ||
           (errno == EBUSY && file_write_and_close(fopen(file->path, "we"), report));
}
