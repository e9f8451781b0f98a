/* The Redis store, which several servers can share. Only a build with hiredis and OpenSSL has it.
 */
#ifndef SERVER_STORE_REDIS_STORE_H
#define SERVER_STORE_REDIS_STORE_H

#include "server/store/limits.h"

/* `rest` is what follows "redis://", "rediss://" or "unix://" in --store. They fail as `store_open`
 * does, but may leave PZ_NO_MEMORY without a message. */
pz_status redis_store_open(const char *rest, store_limits limits, store **opened, pz_error *error);
pz_status redis_tls_store_open(const char *rest, store_limits limits, store **opened,
                               pz_error *error);
pz_status redis_socket_store_open(const char *rest, store_limits limits, store **opened,
                                  pz_error *error);

#endif
