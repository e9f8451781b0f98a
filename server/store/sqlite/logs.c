/* Logs as rows: one in `logs` that says how long each is, and one in `records` for each record. */
#include "server/store/sqlite/logs.h"

#include <sodium.h>
#include <string.h>

#include "api/base/codec.h"
#include "server/store/limits.h"
#include "server/store/page.h"

/* Far more than a session may have, and it leaves room for 2^37 logs. Part of the format. */
#define PLACES_PER_LOG (INT64_C(1) << 26)
#define MAX_LOGS (INT64_MAX / PLACES_PER_LOG)

typedef struct {
    int64_t id, count, expires_at, due;
} log_row;

static int64_t place_of(int64_t id, uint64_t version) {
    return id * PLACES_PER_LOG + (int64_t)version;
}

/* 63 bits of BLAKE2b. It covers the key and the version, so a record that was moved fails it. */
static int64_t checksum_of(const session_key *key, uint64_t version, const pz_span parts[2]) {
    unsigned char version_bytes[sizeof version];
    unsigned char digest[crypto_generichash_BYTES_MIN];
    for (size_t i = 0; i < sizeof version_bytes; i++) {
        version_bytes[i] = (unsigned char)(version >> 8 * i);
    }
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof digest);
    crypto_generichash_update(&state, key->bytes, sizeof key->bytes);
    crypto_generichash_update(&state, version_bytes, sizeof version_bytes);
    for (size_t i = 0; i < 2; i++) {
        crypto_generichash_update(&state, (const unsigned char *)parts[i].data, parts[i].size);
    }
    crypto_generichash_final(&state, digest, sizeof digest);
    uint64_t sum = 0;
    for (size_t i = 0; i < sizeof sum; i++) {
        sum = sum << 8 | digest[i];
    }
    return (int64_t)(sum >> 1);
}

static store_result find_log(sql_connection *connection, const session_key *key, log_row *log) {
    sqlite3_stmt *row = connection->statements[SQL_FIND_LOG];
    sqlite3_bind_blob(row, 1, key->bytes, sizeof key->bytes, SQLITE_STATIC);
    int code = sqlite3_step(row);
    store_result result = code == SQLITE_DONE ? STORE_NOT_FOUND : result_of(connection, code);
    if (result == STORE_OK) {
        *log = (log_row){sqlite3_column_int64(row, 0), sqlite3_column_int64(row, 1),
                         sqlite3_column_int64(row, 2), sqlite3_column_int64(row, 3)};
        result = log->id > 0 && log->id < MAX_LOGS ? STORE_OK : STORE_DAMAGED;
    }
    sqlite3_reset(row);
    return result;
}

static store_result fill_long_record(sql_connection *connection, int64_t place,
                                     const pz_span parts[2]) {
    sqlite3_blob *blob = NULL;
    int code = sqlite3_blob_open(connection->database, "main", "records", "bytes", place, 1, &blob);
    if (code == SQLITE_OK) {
        code = sqlite3_blob_write(blob, parts[0].data, (int)parts[0].size, 0);
    }
    if (code == SQLITE_OK) {
        code = sqlite3_blob_write(blob, parts[1].data, (int)parts[1].size, (int)parts[0].size);
    }
    int closed = sqlite3_blob_close(blob);
    return result_of(connection, code == SQLITE_OK ? closed : code);
}

static store_result add_record(sql_connection *connection, int64_t id, uint64_t version,
                               const store_call *request) {
    const pz_span *parts = request->record;
    size_t size = record_size_of(request);
    if (size > MAX_DURABLE_RECORD) {
        return STORE_TOO_LARGE;
    }
    if (version >= PLACES_PER_LOG || id >= MAX_LOGS) {
        return STORE_FULL;
    }
    int64_t row[] = {place_of(id, version), checksum_of(&request->key, version, parts)};
    sqlite3_stmt *insert = statement_with(connection, SQL_ADD_RECORD, row, 2);
    if (size > SHORT_RECORD) {
        store_result result = result_of(connection, sqlite3_bind_zeroblob64(insert, 3, size));
        result = result == STORE_OK ? run_statement(connection, insert) : result;
        return result == STORE_OK ? fill_long_record(connection, row[0], parts) : result;
    }
    char joined[SHORT_RECORD];
    if (parts[0].size) {
        memcpy(joined, parts[0].data, parts[0].size);
    }
    if (parts[1].size) {
        memcpy(joined + parts[0].size, parts[1].data, parts[1].size);
    }
    sqlite3_bind_blob(insert, 3, size ? joined : "", (int)size, SQLITE_STATIC);
    return run_statement(connection, insert);
}

static store_result delete_records(sql_connection *connection, int64_t id, uint64_t first) {
    int64_t range[] = {place_of(id, first), place_of(id, PLACES_PER_LOG - 1)};
    return run_statement(connection, statement_with(connection, SQL_DELETE_RECORDS, range, 2));
}

store_result logs_create(sql_connection *connection, store_call *request) {
    log_row log;
    store_result result = find_log(connection, &request->key, &log);
    if (result != STORE_NOT_FOUND) {
        return result == STORE_OK ? STORE_CONFLICT : result;
    }
    sqlite3_stmt *insert = statement_with(connection, SQL_ADD_LOG, &request->expires_at, 1);
    sqlite3_bind_blob(insert, 2, request->key.bytes, sizeof request->key.bytes, SQLITE_STATIC);
    result = run_statement(connection, insert);
    int64_t id = sqlite3_last_insert_rowid(connection->database);
    if (result == STORE_OK && id < MAX_LOGS) {
        /* Ids are reused, and a log that lost its row has left its records behind. */
        result = delete_records(connection, id, 0);
    }
    return result == STORE_OK ? add_record(connection, id, 0, request) : result;
}

static store_result set_due(sql_connection *connection, const log_row *log) {
    return run_statement(connection, statement_with(connection, SQL_SET_DUE, &log->id, 1));
}

store_result logs_append(sql_connection *connection, store_call *request) {
    log_row log;
    store_result result = find_log(connection, &request->key, &log);
    if (result != STORE_OK) {
        return result;
    }
    if ((uint64_t)log.count != request->version) {
        return STORE_CONFLICT;
    }
    result = add_record(connection, log.id, request->version, request);
    if (result == STORE_OK) {
        int64_t row[] = {log.id, request->expires_at};
        result = run_statement(connection, statement_with(connection, SQL_EXTEND_LOG, row, 2));
    }
    return result == STORE_OK && request->expires_at < log.due ? set_due(connection, &log) : result;
}

static store_result read_long_record(sql_connection *connection, int64_t place, char *into,
                                     int size) {
    sqlite3_blob *blob = NULL;
    int code = sqlite3_blob_open(connection->database, "main", "records", "bytes", place, 0, &blob);
    if (code == SQLITE_OK) {
        code = sqlite3_blob_read(blob, into, size, 0);
    }
    sqlite3_blob_close(blob);
    return result_of(connection, code);
}

static store_result verify(const store_call *request, sqlite3_stmt *row, pz_span record) {
    uint64_t version = (uint64_t)(sqlite3_column_int64(row, 0) % PLACES_PER_LOG);
    int64_t checksum = checksum_of(&request->key, version, (pz_span[2]){record});
    return checksum == sqlite3_column_int64(row, 1) ? STORE_OK : STORE_DAMAGED;
}

static store_result take_short_record(sqlite3_stmt *row, size_t size, const store_call *request) {
    const char *bytes = size ? sqlite3_column_blob(row, 3) : "";
    if (!bytes) {
        return STORE_NO_MEMORY;
    }
    put_span(request->records, (pz_span){bytes, page_cut_size(request, size)});
    return request->records->failed ? STORE_NO_MEMORY
                                    : verify(request, row, (pz_span){bytes, size});
}

/* One that is cut goes unverified, since its checksum would need the rest from the disk. */
static store_result take_long_record(sql_connection *connection, sqlite3_stmt *row, size_t size,
                                     const store_call *request) {
    size_t wanted = page_cut_size(request, size);
    put_unsigned(request->records, wanted);
    char *room = pz_text_extend(request->records, wanted);
    if (!room) {
        return STORE_NO_MEMORY;
    }
    store_result result =
        read_long_record(connection, sqlite3_column_int64(row, 0), room, (int)wanted);
    return result == STORE_OK && wanted == size ? verify(request, row, (pz_span){room, size})
                                                : result;
}

/* Copies the next of `rows`, which must be the record at `place`, to the caller. */
static store_result take_record(sql_connection *connection, sqlite3_stmt *rows, int64_t place,
                                const store_call *request) {
    int code = sqlite3_step(rows);
    if (code != SQLITE_ROW || sqlite3_column_int64(rows, 0) != place) {
        return code == SQLITE_ROW || code == SQLITE_DONE ? STORE_DAMAGED
                                                         : result_of(connection, code);
    }
    size_t size = (size_t)sqlite3_column_int64(rows, 2);
    return size > SHORT_RECORD ? take_long_record(connection, rows, size, request)
                               : take_short_record(rows, size, request);
}

store_result logs_read(sql_connection *connection, store_call *request) {
    log_row log;
    store_result result = find_log(connection, &request->key, &log);
    if (result != STORE_OK) {
        return result;
    }
    if (log.count < 1 || log.count > PLACES_PER_LOG) {
        return STORE_DAMAGED;
    }
    request->expires_at = log.expires_at;
    request->length = (uint64_t)log.count;
    if (request->version >= (uint64_t)log.count) {
        return STORE_OK;
    }
    int64_t first = place_of(log.id, request->version);
    int64_t last = place_of(log.id, request->length - 1);
    sqlite3_stmt *rows =
        statement_with(connection, SQL_READ_RECORDS, (int64_t[]){first, last, SHORT_RECORD}, 3);
    for (int64_t place = first;
         result == STORE_OK && place <= last && page_has_room(request, (uint64_t)(place - first));
         place++) {
        result = take_record(connection, rows, place, request);
    }
    sqlite3_reset(rows);
    return result;
}

static store_result delete_log(sql_connection *connection, const log_row *log) {
    store_result result =
        run_statement(connection, statement_with(connection, SQL_DELETE_LOG, &log->id, 1));
    return result == STORE_OK ? delete_records(connection, log->id, 0) : result;
}

store_result logs_remove(sql_connection *connection, store_call *request) {
    log_row log;
    store_result result = find_log(connection, &request->key, &log);
    return result == STORE_OK ? delete_log(connection, &log) : result;
}

store_result logs_remove_part(sql_connection *connection, store_call *request) {
    log_row log;
    store_result result = find_log(connection, &request->key, &log);
    if (result != STORE_OK || log.expires_at > request->expires_at) {
        return result == STORE_OK ? STORE_CONFLICT : result;
    }
    if (log.count <= (int64_t)request->most || log.count > PLACES_PER_LOG) {
        request->length = 0;
        return delete_log(connection, &log);
    }
    request->length = (uint64_t)log.count - request->most;
    result = delete_records(connection, log.id, request->length);
    if (result != STORE_OK) {
        return result;
    }
    randombytes_buf(request->key.bytes, sizeof request->key.bytes);
    int64_t row[] = {log.id, (int64_t)request->length};
    sqlite3_stmt *update = statement_with(connection, SQL_ABANDON_LOG, row, 2);
    sqlite3_bind_blob(update, 3, request->key.bytes, sizeof request->key.bytes, SQLITE_STATIC);
    return run_statement(connection, update);
}

store_result logs_ping(sql_connection *connection, store_call *request) {
    (void)request;
    return run_named(connection, SQL_PING);
}

size_t logs_find_due(sql_connection *connection, int64_t now, session_key *keys, size_t most) {
    sqlite3_stmt *rows = statement_with(connection, SQL_FIND_DUE, &now, 1);
    size_t count = 0;
    while (count < most && sqlite3_step(rows) == SQLITE_ROW) {
        const void *key = sqlite3_column_blob(rows, 0);
        if (key && sqlite3_column_bytes(rows, 0) == KEY_SIZE) {
            memcpy(keys[count++].bytes, key, KEY_SIZE);
        }
    }
    sqlite3_reset(rows);
    return count;
}

store_result logs_expire_or_reschedule(sql_connection *connection, store_call *request) {
    log_row log;
    store_result result = find_log(connection, &request->key, &log);
    if (result != STORE_OK) {
        return result;
    }
    return log.expires_at <= request->expires_at ? delete_log(connection, &log)
                                                 : set_due(connection, &log);
}
