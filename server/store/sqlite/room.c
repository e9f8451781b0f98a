/* Takes room on the disk before it is needed. SQLite ignores zeros at the end of either file. */
#include "server/store/sqlite/room.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* 250 pages. Deleting the largest record writes half as many, to list the pages that it frees. */
enum { WAL_RESERVE = 1024 * 1024 };

typedef struct {
    int64_t whole, used;
} database_size;

static store_result ask_number(sql_connection *connection, statement_name name, int64_t *number) {
    sqlite3_stmt *row = connection->statements[name];
    store_result result = result_of(connection, sqlite3_step(row));
    *number = sqlite3_column_int64(row, 0);
    sqlite3_reset(row);
    return result;
}

static store_result measure(const database_room *self, sql_connection *connection,
                            database_size *size) {
    int64_t pages = 0, free_pages = 0;
    store_result result = ask_number(connection, SQL_COUNT_PAGES, &pages);
    if (result == STORE_OK) {
        result = ask_number(connection, SQL_COUNT_FREE_PAGES, &free_pages);
    }
    *size = (database_size){pages * self->page_size, (pages - free_pages) * self->page_size};
    return result;
}

static store_result extend_file(int descriptor, int64_t size) {
    struct stat file;
    if (fstat(descriptor, &file) != 0) {
        return STORE_FAILED;
    }
    int error =
        file.st_size < size ? posix_fallocate(descriptor, file.st_size, size - file.st_size) : 0;
    if (error == ENOSPC || error == EDQUOT || error == EFBIG) {
        return STORE_FULL;
    }
    return error ? STORE_FAILED : STORE_OK;
}

/* A WAL is reused and keeps its size, so this is needed once. On a disk too full for it the server
 * still starts, since its sessions can be read. SQLite holds no lock on this file for close to
 * drop. */
static void reserve_wal(sqlite3 *database) {
    const char *path = sqlite3_filename_wal(sqlite3_db_filename(database, "main"));
    int descriptor = open(path, O_RDWR | O_CLOEXEC | O_NOFOLLOW);
    if (descriptor >= 0) {
        extend_file(descriptor, WAL_RESERVE);
        close(descriptor);
    }
}

store_result room_prepare(database_room *self, sql_connection *connection) {
    database_size size = {0};
    store_result result = ask_number(connection, SQL_PAGE_SIZE, &self->page_size);
    if (result == STORE_OK) {
        result = measure(self, connection, &size);
    }
    self->used = size.used;
    reserve_wal(connection->database);
    return result;
}

store_result room_commit(database_room *self, sql_connection *connection, bool adds_records) {
    database_size size;
    store_result result = measure(self, connection, &size);
    if (result != STORE_OK) {
        return result;
    }
    if (adds_records && self->max_size && size.used > self->max_size) {
        return STORE_AT_LIMIT;
    }
    result = extend_file(self->file->descriptor, size.whole);
    if (result != STORE_OK) {
        return result;
    }
    result = run_named(connection, SQL_COMMIT);
    if (result == STORE_OK) {
        self->used = size.used;
    }
    /* SQLite can run out of memory after it has written the commit. */
    return result == STORE_NO_MEMORY ? STORE_FAILED : result;
}
