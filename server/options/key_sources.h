/* Gathers the server's keys from the files that its options name, and from the environment. */
#ifndef SERVER_KEY_SOURCES_H
#define SERVER_KEY_SOURCES_H

#include "api/http/keys.h"
#include "server/options/options.h"

/* `keys` starts zeroed. The message of a failure names the option or the variable, and no key. */
pz_status keys_gather(const options *chosen, server_keys *keys, pz_error *error);

#endif
