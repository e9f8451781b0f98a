/* Reads redis://[[user]:password@]host[:port][/db] and unix://[[user]:password@]/path[?db=N]. */
#ifndef SERVER_STORE_REDIS_URL_H
#define SERVER_STORE_REDIS_URL_H

#include <openssl/ossl_typ.h>

#include "core/base/text.h"

enum { MAX_HOST = 253 }; /* the longest name in the DNS */

typedef enum { OVER_TCP, OVER_TLS, OVER_UNIX_SOCKET } redis_transport;

typedef struct {
    redis_transport transport;
    pz_text user, password; /* decoded; empty if not given */
    char host[MAX_HOST + 1];
    int port, database;
    char place[MAX_HOST +
               sizeof " port 65535"]; /* the host and port in words, or the socket's path */
    SSL_CTX *tls_settings;            /* for OVER_TLS; the store makes and frees them */
} redis_url;

/* `text` is what follows the `://`. No message quotes it, since in a mistyped URL any part may
 * be the password. Free `url` whether or not this succeeds. */
pz_status redis_url_read(redis_transport transport, const char *text, redis_url *url,
                         pz_error *error);
void redis_url_free(redis_url *url);

#endif
