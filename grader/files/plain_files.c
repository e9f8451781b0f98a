/* Whole files, by stdio and mkostemp. */
#include "grader/files/plain_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool file_write_and_close(FILE *stream, pz_span content) {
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
    if (file_write_and_close(fdopen(descriptor, "w"), content) && rename(temporary, path) == 0) {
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
    return descriptor >= 0 && file_write_and_close(fdopen(descriptor, "w"), content);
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

bool file_can_be_replaced(const char *path) {
    char temporary[PATH_MAX];
    int descriptor = create_beside(path, temporary);
    return descriptor >= 0 && close(descriptor) == 0 && unlink(temporary) == 0;
}
