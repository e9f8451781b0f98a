/* VACUUM INTO reads one snapshot, which writers do not wait for. The copy is written under a
 * temporary name, and gets its own once all of it is on disk. */
#include "server/store/sqlite/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/store/sqlite/file.h"

static pz_status report_unwritable(const char *target, pz_error *error) {
    return pz_fail(error, PZ_SYSTEM_ERROR,
                   "cannot write %.120s: %s; name a file in a folder that this user can write",
                   target, strerror(errno));
}

/* A backup replaces nothing, since a slip could name a store or the only good copy of one. */
static pz_status check_absent(const char *target, pz_error *error) {
    struct stat found;
    if (lstat(target, &found) == 0) {
        return pz_fail(error, PZ_SYSTEM_ERROR,
                       "%.150s exists already; give --backup the name of a new file", target);
    }
    return errno == ENOENT ? PZ_OK : report_unwritable(target, error);
}

/* The connection may write, so that it removes the -wal and -shm files if it is the last to close.
 * Where root makes those files, SQLite gives them to the database's owner. */
static pz_status copy_into(const database_file *source, const char *partial, pz_error *error) {
    sqlite3 *database = NULL;
    sqlite3_stmt *vacuum = NULL;
    pz_status status = file_connect(source, &database, error);
    if (status == PZ_OK &&
        (sqlite3_prepare_v2(database, "VACUUM INTO ?1", -1, &vacuum, NULL) != SQLITE_OK ||
         sqlite3_bind_text(vacuum, 1, partial, -1, SQLITE_STATIC) != SQLITE_OK ||
         sqlite3_step(vacuum) != SQLITE_DONE)) {
        status = pz_fail(error, PZ_SYSTEM_ERROR,
                         "cannot copy %.100s: %s; check that it is whole, and that the backup's "
                         "folder has room",
                         source->path, sqlite3_errmsg(database));
    }
    sqlite3_finalize(vacuum);
    sqlite3_close(database);
    return status;
}

/* Makes a new name outlast a power cut. Not every file system can, and the copy is whole anyway. */
static void sync_folder_of(char *path) {
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static pz_status write_copy(const database_file *source, const char *target, pz_error *error) {
    /* With ./ before a relative path, SQLite cannot take it for a URI. A path that is cut short
     * loses its Xs, and mkostemp refuses it. */
    char partial[PATH_MAX];
    snprintf(partial, sizeof partial, "%s%s.partial-XXXXXX", target[0] == '/' ? "" : "./", target);
    int descriptor = mkostemp(partial, O_CLOEXEC);
    if (descriptor < 0) {
        return report_unwritable(target, error);
    }
    pz_status status = copy_into(source, partial, error);
    if (status == PZ_OK && (fsync(descriptor) != 0 || rename(partial, target) != 0)) {
        status = report_unwritable(target, error);
    }
    close(descriptor);
    if (status == PZ_OK) {
        sync_folder_of(partial);
    } else {
        unlink(partial);
    }
    return status;
}

pz_status sqlite_store_backup(const char *path, const char *target, pz_error *error) {
    if (strcmp(target, "-") == 0) {
        return pz_fail(error, PZ_INVALID, "--backup cannot write to standard output; name a file");
    }
    database_file source;
    pz_status status = file_open_existing(&source, path, error);
    if (status == PZ_OK) {
        status = check_absent(target, error);
    }
    if (status == PZ_OK) {
        status = write_copy(&source, target, error);
    }
    file_close(&source);
    return status;
}
