/* Finds the PUZZLED_ variables that nothing reads, since they are likely typos. */
#ifndef SERVER_UNKNOWN_VARIABLES_H
#define SERVER_UNKNOWN_VARIABLES_H

#include "api/http/keys.h"

/* Fails if there are no `keys` and such a variable seems meant to give some, since the server would
 * then be open to all. No message quotes a value. */
pz_status unknown_variables_check(const server_keys *keys, pz_error *error);

/* Logs a notice for each, with the nearest known name. */
void unknown_variables_warn(void);

#endif
