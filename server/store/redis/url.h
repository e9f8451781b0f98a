/* Reads redis://[[user]:password@]host[:port][/db]. */
#ifndef SERVER_STORE_REDIS_URL_H
#define SERVER_STORE_REDIS_URL_H

#include "core/base/text.h"

enum { MAX_HOST = 253 }; /* the longest name in the DNS */

typedef struct {
    pz_text user, password; /* decoded; empty if not given */
    char host[MAX_HOST + 1];
    int port, database;
} redis_url;

/* `text` is what follows the `redis://`. No message quotes it, since in a mistyped URL any part may
 * be the password. Free `url` whether or not this succeeds. */
pz_status redis_url_read(const char *text, redis_url *url, pz_error *error);
void redis_url_free(redis_url *url);

#endif
