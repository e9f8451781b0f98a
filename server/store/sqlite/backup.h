/* Copies an SQLite store, which a server may be using. Only a build with SQLite has it. */
#ifndef SERVER_STORE_SQLITE_BACKUP_H
#define SERVER_STORE_SQLITE_BACKUP_H

#include "core/base/status.h"

/* As `store_backup`, where `path` is what follows "sqlite:" in --store. */
pz_status sqlite_store_backup(const char *path, const char *target, pz_error *error);

#endif
