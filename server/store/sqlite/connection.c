/* The SQL, and the meaning of SQLite's errors. */
#include "server/store/sqlite/connection.h"

#include <errno.h>

static const char *const sql[SQL_COUNT] = {
    [SQL_BEGIN_READING] = "BEGIN",
    [SQL_BEGIN_WRITING] = "BEGIN IMMEDIATE",
    [SQL_COMMIT] = "COMMIT",
    [SQL_ROLLBACK] = "ROLLBACK",
    [SQL_PING] = "SELECT max(id) FROM logs",
    [SQL_PAGE_SIZE] = "PRAGMA page_size",
    [SQL_COUNT_PAGES] = "PRAGMA page_count",
    [SQL_COUNT_FREE_PAGES] = "PRAGMA freelist_count",
    [SQL_FIND_LOG] = "SELECT id, count, expires_at, due FROM logs WHERE key = ?1",
    [SQL_FIND_DUE] = "SELECT key FROM logs WHERE due <= ?1 ORDER BY due",
    [SQL_ADD_LOG] = "INSERT INTO logs (key, count, expires_at, due) VALUES (?2, 1, ?1, ?1)",
    [SQL_EXTEND_LOG] = "UPDATE logs SET count = count + 1, expires_at = ?2 WHERE id = ?1",
    [SQL_SET_DUE] = "UPDATE logs SET due = expires_at WHERE id = ?1",
    [SQL_ABANDON_LOG] =
        "UPDATE logs SET count = ?2, key = ?3, expires_at = 0, due = 0 WHERE id = ?1",
    [SQL_DELETE_LOG] = "DELETE FROM logs WHERE id = ?1",
    [SQL_ADD_RECORD] = "INSERT INTO records (place, checksum, bytes) VALUES (?1, ?2, ?3)",
    [SQL_READ_RECORDS] = ("SELECT place, checksum, length(bytes),"
                          " CASE WHEN length(bytes) <= ?3 THEN bytes END"
                          " FROM records WHERE place BETWEEN ?1 AND ?2 ORDER BY place"),
    [SQL_DELETE_RECORDS] = "DELETE FROM records WHERE place BETWEEN ?1 AND ?2",
};

pz_status sql_connection_open(sql_connection *self, const database_file *file, pz_error *error) {
    pz_status status = file_connect(file, &self->database, error);
    for (size_t i = 0; status == PZ_OK && i < SQL_COUNT; i++) {
        if (sqlite3_prepare_v3(self->database, sql[i], -1, SQLITE_PREPARE_PERSISTENT,
                               &self->statements[i], NULL) != SQLITE_OK) {
            status = file_report_error(file, self->database, error);
        }
    }
    return status;
}

void sql_connection_close(sql_connection *self) {
    for (size_t i = 0; i < SQL_COUNT; i++) {
        sqlite3_finalize(self->statements[i]);
    }
    sqlite3_close(self->database);
}

/* SQLite itself knows only ENOSPC as a full disk, and not a quota or a limit on a file's size. It
 * does not keep the errno of a failed commit, but the file does. */
static bool is_out_of_room(const sql_connection *self) {
    sqlite3_file *wal = NULL;
    int cause = 0;
    sqlite3_file_control(self->database, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&wal);
    if (wal && wal->pMethods) {
        wal->pMethods->xFileControl(wal, SQLITE_FCNTL_LAST_ERRNO, &cause);
    }
    return cause == EDQUOT || cause == EFBIG;
}

store_result result_of(const sql_connection *self, int code) {
    enum { PRIMARY_CODE = 0xFF };
    switch (code & PRIMARY_CODE) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return STORE_OK;
    case SQLITE_NOMEM:
        return STORE_NO_MEMORY;
    case SQLITE_FULL:
        return STORE_FULL;
    case SQLITE_CORRUPT:
    case SQLITE_CONSTRAINT: /* a record lies past the end of its log */
        return STORE_DAMAGED;
    default:
        return code == SQLITE_IOERR_WRITE && is_out_of_room(self) ? STORE_FULL : STORE_FAILED;
    }
}

sqlite3_stmt *statement_with(sql_connection *self, statement_name name, const int64_t *integers,
                             int count) {
    for (int i = 0; i < count; i++) {
        sqlite3_bind_int64(self->statements[name], i + 1, integers[i]);
    }
    return self->statements[name];
}

store_result run_statement(sql_connection *self, sqlite3_stmt *statement) {
    store_result result = result_of(self, sqlite3_step(statement));
    sqlite3_reset(statement);
    return result;
}

store_result run_named(sql_connection *self, statement_name name) {
    return run_statement(self, self->statements[name]);
}

void roll_back(sql_connection *self) {
    if (!sqlite3_get_autocommit(self->database)) {
        run_named(self, SQL_ROLLBACK);
    }
}
