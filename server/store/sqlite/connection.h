/* One thread's connection to the database, and the statements that it runs. */
#ifndef SERVER_STORE_SQLITE_CONNECTION_H
#define SERVER_STORE_SQLITE_CONNECTION_H

#include "api/store.h"
#include "server/store/sqlite/file.h"

/* Longer records go to and from the disk in place, where a statement would copy them whole. */
enum { SHORT_RECORD = 4096 };

typedef enum {
    SQL_BEGIN_READING,
    SQL_BEGIN_WRITING,
    SQL_COMMIT,
    SQL_ROLLBACK,
    SQL_PING,
    SQL_PAGE_SIZE,
    SQL_COUNT_PAGES,
    SQL_COUNT_FREE_PAGES,
    SQL_FIND_LOG,
    SQL_FIND_DUE,
    SQL_ADD_LOG,
    SQL_EXTEND_LOG,
    SQL_SET_DUE,
    SQL_ABANDON_LOG,
    SQL_DELETE_LOG,
    SQL_ADD_RECORD,
    SQL_READ_RECORDS,
    SQL_DELETE_RECORDS,
    SQL_COUNT
} statement_name;

typedef struct {
    sqlite3 *database;
    sqlite3_stmt *statements[SQL_COUNT];
} sql_connection;

/* `self` starts as zeros. Call sql_connection_close whether or not this succeeds. */
pz_status sql_connection_open(sql_connection *self, const database_file *file, pz_error *error);
void sql_connection_close(sql_connection *self);

/* What a result code that SQLite has just given means to the store's caller. */
store_result result_of(const sql_connection *self, int code);

/* The statement, with integers as its first `count` parameters. */
sqlite3_stmt *statement_with(sql_connection *self, statement_name name, const int64_t *integers,
                             int count);

/* Runs a statement whose rows, if any, are of no interest. */
store_result run_statement(sql_connection *self, sqlite3_stmt *statement);
store_result run_named(sql_connection *self, statement_name name);

/* Ends the transaction, unless an error has done so already. */
void roll_back(sql_connection *self);

#endif
