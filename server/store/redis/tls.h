/* A TLS client on a socket that does not block. hiredis's own TLS checks no host name, and older
 * versions have none, so this uses OpenSSL. */
#ifndef SERVER_STORE_REDIS_TLS_H
#define SERVER_STORE_REDIS_TLS_H

#include <openssl/ossl_typ.h>

#include "core/base/text.h"

typedef enum {
    TLS_DONE,
    TLS_WANTS_READ, /* call again once the socket is ready for that */
    TLS_WANTS_WRITE,
    TLS_FAILED,
    TLS_REFUSED, /* over a certificate, so trying again will not help */
} tls_result;

/* Trusts the authorities in that PEM file or, given NULL, the system's. Threads may share the
 * settings. Free them whether or not this succeeds. */
pz_status tls_settings_open(const char *ca_file, SSL_CTX **settings, pz_error *error);
void tls_settings_free(SSL_CTX *settings);

/* Will accept only a certificate for `host`, a name or an address. NULL if memory is short. */
SSL *tls_open(SSL_CTX *settings, int socket_fd, const char *host);

/* Leaves the socket open. Takes NULL too. */
void tls_close(SSL *session);

/* With TLS_FAILED and TLS_REFUSED, these say why in `fault`. */
tls_result tls_shake_hands(SSL *session, pz_error *fault);

/* Drops what was sent from `bytes`. The next call must start with the rest, which may have moved.
 */
tls_result tls_send(SSL *session, pz_span *bytes, pz_error *fault);

/* `room` must hold a whole record, 16K, so that nothing is left where `poll` cannot see it. */
tls_result tls_receive(SSL *session, char *bytes, size_t room, size_t *size, pz_error *fault);

#endif
