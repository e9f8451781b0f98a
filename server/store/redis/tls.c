/* OpenSSL queues errors for each thread, and explains a call rightly only if the queue was empty
 * before it. */
#include "server/store/redis/tls.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

pz_status tls_settings_open(const char *ca_file, SSL_CTX **settings, pz_error *error) {
    *settings = SSL_CTX_new(TLS_client_method());
    if (!*settings || !SSL_CTX_set_min_proto_version(*settings, TLS1_2_VERSION)) {
        return PZ_NO_MEMORY;
    }
    SSL_CTX_set_verify(*settings, SSL_VERIFY_PEER, NULL);
    SSL_CTX_set_mode(*settings,
                     SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
    if (!ca_file) {
        return SSL_CTX_set_default_verify_paths(*settings) ? PZ_OK : PZ_NO_MEMORY;
    }
    if (!SSL_CTX_load_verify_locations(*settings, ca_file, NULL)) {
        return pz_fail(error, PZ_INVALID,
                       "--store-ca-file %.120s is not a readable file of PEM certificates",
                       ca_file);
    }
    return PZ_OK;
}

void tls_settings_free(SSL_CTX *settings) {
    SSL_CTX_free(settings);
}

static bool expect_host(SSL *session, const char *host) {
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host)) {
        return true;
    }
    /* A name is also sent ahead, since hosts that share an address choose a certificate by it. */
    SSL_set_hostflags(session, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    return SSL_set1_host(session, host) && SSL_set_tlsext_host_name(session, host);
}

SSL *tls_open(SSL_CTX *settings, int socket_fd, const char *host) {
    SSL *session = SSL_new(settings);
    if (session && SSL_set_fd(session, socket_fd) && expect_host(session, host)) {
        return session;
    }
    SSL_free(session);
    return NULL;
}

void tls_close(SSL *session) {
    SSL_free(session);
}

static tls_result explain_failure(const SSL *session, pz_error *fault) {
    long verdict = SSL_get_verify_result(session);
    if (verdict != X509_V_OK) {
        pz_fail(fault, PZ_SYSTEM_ERROR,
                "its certificate is not trusted (%s); check the host and --store-ca-file",
                X509_verify_cert_error_string(verdict));
        return TLS_REFUSED;
    }
    if (ERR_GET_REASON(ERR_peek_last_error()) == SSL_R_TLSV13_ALERT_CERTIFICATE_REQUIRED) {
        pz_fail(fault, PZ_SYSTEM_ERROR, "it wants a client certificate; set tls-auth-clients no");
        return TLS_REFUSED;
    }
    const char *reason = ERR_reason_error_string(ERR_peek_error());
    pz_fail(fault, PZ_SYSTEM_ERROR, "TLS failed: %s", reason ? reason : "it closed the connection");
    return TLS_FAILED;
}

static tls_result result_of(const SSL *session, int returned, pz_error *fault) {
    switch (SSL_get_error(session, returned)) {
    case SSL_ERROR_NONE:
        return TLS_DONE;
    case SSL_ERROR_WANT_READ:
        return TLS_WANTS_READ;
    case SSL_ERROR_WANT_WRITE:
        return TLS_WANTS_WRITE;
    default:
        return explain_failure(session, fault);
    }
}

tls_result tls_shake_hands(SSL *session, pz_error *fault) {
    ERR_clear_error();
    return result_of(session, SSL_connect(session), fault);
}

tls_result tls_send(SSL *session, pz_span *bytes, pz_error *fault) {
    ERR_clear_error();
    size_t sent = 0;
    tls_result result =
        result_of(session, SSL_write_ex(session, bytes->data, bytes->size, &sent), fault);
    *bytes = pz_span_after(*bytes, sent);
    /* In TLS 1.3 a server turns a client away after the handshake, and says why before it closes.
     */
    if (result == TLS_FAILED && SSL_peek(session, &(char){0}, 1) <= 0) {
        return explain_failure(session, fault);
    }
    return result;
}

tls_result tls_receive(SSL *session, char *bytes, size_t room, size_t *size, pz_error *fault) {
    ERR_clear_error();
    *size = 0;
    return result_of(session, SSL_read_ex(session, bytes, room, size), fault);
}
