/* Checks, locks and sets up the database's file. */
#include "server/store/sqlite/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define APPLICATION_ID 1348095044 /* "PZLD" */
#define FORMAT_VERSION 1
#define PRAGMA(name, value) "PRAGMA " #name " = " #value ";"
#define MARK_AS_OURS(id, version) PRAGMA(application_id, id) PRAGMA(user_version, version)

enum {
    /* SQLite's header, and where in it the two numbers are. */
    HEADER_SIZE = 100,
    VERSION_AT = 60,
    APPLICATION_AT = 68,
    /* How long to wait for an operator's program that holds the write lock. */
    BUSY_MILLISECONDS = 2000,
};

/* A record's `place` is its log's id and then its version, so a log lies together on disk and an
 * append dirties one page of records. `due` is never after `expires_at`, and catches up only when
 * its time comes, which spares every append a change to the index. */
static const char schema[] =
    "BEGIN IMMEDIATE;"
    "CREATE TABLE logs (id INTEGER PRIMARY KEY, key BLOB NOT NULL UNIQUE,"
    " count INTEGER NOT NULL, expires_at INTEGER NOT NULL, due INTEGER NOT NULL);"
    "CREATE INDEX logs_by_due ON logs (due);"
    "CREATE TABLE records (place INTEGER PRIMARY KEY, checksum INTEGER NOT NULL,"
    " bytes BLOB NOT NULL);" MARK_AS_OURS(APPLICATION_ID, FORMAT_VERSION) "COMMIT";

/* Debian's SQLite would otherwise overwrite all that is deleted, which takes room in the WAL. */
static const char settings[] = "PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST";

pz_status file_report_error(const database_file *file, sqlite3 *database, pz_error *error) {
    return pz_fail(error, PZ_SYSTEM_ERROR,
                   "cannot use %.100s: %s; check that it is whole, and that its folder can be "
                   "written and has room",
                   file->path, sqlite3_errmsg(database));
}

static pz_status check_identity(const database_file *file, int64_t application, int64_t version,
                                pz_error *error) {
    if (application != APPLICATION_ID || version < 1) {
        return pz_fail(error, PZ_SYSTEM_ERROR,
                       "%.150s is another program's database; give --store a file of its own",
                       file->path);
    }
    if (version > FORMAT_VERSION) {
        return pz_fail(error, PZ_SYSTEM_ERROR,
                       "%.150s has format %lld, and this puzzled reads format %d; run a newer one",
                       file->path, (long long)version, FORMAT_VERSION);
    }
    return PZ_OK;
}

static int64_t big_endian(const unsigned char *bytes) {
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* Without SQLite, which may recover or checkpoint a database merely by opening it. */
static pz_status check_header(const database_file *file, pz_error *error) {
    static const char magic[] = "SQLite format 3";
    unsigned char header[HEADER_SIZE];
    ssize_t size = pread(file->descriptor, header, sizeof header, 0);
    if (size < 0) {
        return pz_fail(error, PZ_SYSTEM_ERROR, "cannot read %.150s: %s", file->path,
                       strerror(errno));
    }
    if (size == 0) {
        return PZ_OK;
    }
    if (size < HEADER_SIZE || memcmp(header, magic, sizeof magic) != 0) {
        return pz_fail(error, PZ_SYSTEM_ERROR,
                       "%.150s is not an SQLite database; give --store a file of its own",
                       file->path);
    }
    return check_identity(file, big_endian(header + APPLICATION_AT),
                          big_endian(header + VERSION_AT), error);
}

/* SQLite locks with fcntl, which is independent of flock, so a backup can still read the file. */
static pz_status open_and_lock(database_file *file, const char *path, pz_error *error) {
    struct stat file_status;
    file->descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOCTTY, S_IRUSR | S_IWUSR);
    if (file->descriptor < 0 || fstat(file->descriptor, &file_status) != 0 ||
        !realpath(path, file->path)) {
        return pz_fail(error, PZ_SYSTEM_ERROR,
                       "cannot write %.120s: %s; name a file in a folder that this user can write",
                       path, strerror(errno));
    }
    if (!S_ISREG(file_status.st_mode)) {
        return pz_fail(error, PZ_SYSTEM_ERROR, "%.150s is not a regular file; name one", path);
    }
    if (flock(file->descriptor, LOCK_EX | LOCK_NB) == 0) {
        return PZ_OK;
    }
    if (errno != EWOULDBLOCK) {
        return pz_fail(error, PZ_SYSTEM_ERROR, "cannot lock %.150s: %s; keep it on a local disk",
                       path, strerror(errno));
    }
    return pz_fail(error, PZ_SYSTEM_ERROR,
                   "another server is using %.150s; stop it, or share sessions through Redis",
                   path);
}

pz_status file_connect(const database_file *file, sqlite3 **database, pz_error *error) {
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(file->path, database, flags, NULL) != SQLITE_OK ||
        sqlite3_extended_result_codes(*database, 1) != SQLITE_OK ||
        sqlite3_busy_timeout(*database, BUSY_MILLISECONDS) != SQLITE_OK ||
        sqlite3_exec(*database, settings, NULL, NULL, NULL) != SQLITE_OK) {
        return file_report_error(file, *database, error);
    }
    return PZ_OK;
}

/* Checks the header's numbers again, because after a crash the WAL may hold newer ones. */
static pz_status check_or_create(const database_file *file, sqlite3 *database, pz_error *error) {
    static const char query[] =
        "SELECT * FROM pragma_page_count, pragma_application_id, pragma_user_version";
    sqlite3_stmt *row = NULL;
    bool is_empty = false;
    pz_status status;
    if (sqlite3_prepare_v2(database, query, -1, &row, NULL) != SQLITE_OK ||
        sqlite3_step(row) != SQLITE_ROW) {
        status = file_report_error(file, database, error);
    } else {
        is_empty = sqlite3_column_int64(row, 0) == 0;
        status = is_empty ? PZ_OK
                          : check_identity(file, sqlite3_column_int64(row, 1),
                                           sqlite3_column_int64(row, 2), error);
    }
    sqlite3_finalize(row);
    if (is_empty && sqlite3_exec(database, schema, NULL, NULL, NULL) != SQLITE_OK) {
        return file_report_error(file, database, error);
    }
    return status;
}

/* WAL mode comes after the tables, so that the header in the file itself always holds our
 * application id. */
static pz_status set_up(const database_file *file, pz_error *error) {
    static const char try_writing[] = "PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; COMMIT";
    sqlite3 *database = NULL;
    pz_status status = file_connect(file, &database, error);
    if (status == PZ_OK) {
        status = check_or_create(file, database, error);
    }
    if (status == PZ_OK && sqlite3_exec(database, try_writing, NULL, NULL, NULL) != SQLITE_OK) {
        status = file_report_error(file, database, error);
    }
    if (database) {
        sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    }
    sqlite3_close(database);
    return status;
}

pz_status file_open(database_file *file, const char *path, pz_error *error) {
    pz_status status = open_and_lock(file, path, error);
    if (status == PZ_OK) {
        status = check_header(file, error);
    }
    return status == PZ_OK ? set_up(file, error) : status;
}

pz_status file_open_existing(database_file *file, const char *path, pz_error *error) {
    struct stat file_status;
    file->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    if (file->descriptor < 0 || fstat(file->descriptor, &file_status) != 0 ||
        !realpath(path, file->path)) {
        return pz_fail(error, PZ_SYSTEM_ERROR,
                       "cannot read %.120s: %s; give the server's --store, as its user or as root",
                       path, strerror(errno));
    }
    if (!S_ISREG(file_status.st_mode) || file_status.st_size == 0) {
        return pz_fail(error, PZ_SYSTEM_ERROR, "%.150s holds no store; give the server's --store",
                       path);
    }
    /* Anyone else would make -wal and -shm files that the server cannot write. */
    if (geteuid() != 0 && geteuid() != file_status.st_uid) {
        return pz_fail(error, PZ_SYSTEM_ERROR,
                       "%.150s belongs to another user; run this as that user or as root", path);
    }
    return check_header(file, error);
}

void file_close(database_file *file) {
    if (file->descriptor >= 0) {
        close(file->descriptor);
        file->descriptor = -1;
    }
}
