/* Opens or copies the store that --store names. */
#ifndef SERVER_STORE_OPEN_H
#define SERVER_STORE_OPEN_H

#include "server/store/limits.h"

/* `location` is the option's value. Fails with PZ_INVALID if the value is at fault, PZ_SYSTEM_ERROR
 * if what it names is, and PZ_NO_MEMORY if memory, a thread or a descriptor could not be had. The
 * message never holds a password. */
pz_status store_open(const char *location, store_limits limits, store **opened, pz_error *error);

/* Copies the store into the new file `target`, which appears whole or not at all. A server may be
 * using the store. Fails as `store_open` does, and with PZ_INVALID for a store that is no file. */
pz_status store_backup(const char *location, const char *target, pz_error *error);

#endif
