/* Takes the URL apart from its last `@`, which forgives a password that holds a bare @ : or /. */
#include "server/store/redis/url.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/un.h>

enum { DEFAULT_PORT = 6379 };

static pz_status reject(pz_error *error, const char *fault) {
    return pz_fail(error, PZ_INVALID,
                   "--store has %s; write redis://[[user]:password@]host[:port][/db] or "
                   "unix://[[user]:password@]/path[?db=N]",
                   fault);
}

static bool percent_decode(pz_span text, pz_text *out) {
    for (size_t i = 0; i < text.size; i++) {
        int byte = (uint8_t)text.data[i];
        if (byte == '%') {
            byte = pz_hex_byte(pz_span_after(text, i + 1));
            i += 2;
        }
        if (byte < 0) {
            return false;
        }
        pz_text_add_char(out, (char)byte);
    }
    return true;
}

/* As for redis-cli, a word with no colon is the password. */
static pz_status read_login(pz_span login, redis_url *url, pz_error *error) {
    pz_span user = memchr(login.data, ':', login.size) ? pz_span_cut(&login, ':') : pz_span_of("");
    if (!percent_decode(user, &url->user) || !percent_decode(login, &url->password)) {
        return reject(error, "a % without two hexadecimal digits (a % itself is %25)");
    }
    return url->user.failed || url->password.failed ? PZ_NO_MEMORY : PZ_OK;
}

/* Returns what follows the host, or NULL if there is none. */
static const char *read_host(const char *text, redis_url *url) {
    bool is_bracketed = *text == '[';
    text += is_bracketed;
    size_t size = strspn(text, is_bracketed ? "0123456789abcdefABCDEF:."
                                            : "0123456789abcdefghijklmnopqrstuvwxyz"
                                              "ABCDEFGHIJKLMNOPQRSTUVWXYZ.-_");
    if (size == 0 || size > MAX_HOST || (is_bracketed && text[size] != ']')) {
        return NULL;
    }
    memcpy(url->host, text, size);
    return text + size + is_bracketed;
}

static bool read_number(pz_span text, int least, int most, int *out) {
    int64_t number = 0;
    if (!pz_span_to_integer(text, &number) || number < least || number > most) {
        return false;
    }
    *out = (int)number;
    return true;
}

static pz_status read_database(pz_span text, redis_url *url, pz_error *error) {
    return read_number(text, 0, INT_MAX, &url->database)
               ? PZ_OK
               : reject(error, "a database that is not a number from 0 up");
}

static pz_status read_socket(const char *text, redis_url *url, pz_error *error) {
    pz_span query = pz_span_of(text);
    pz_span path = pz_span_cut(&query, '?');
    if (*text != '/' || path.size >= sizeof(struct sockaddr_un){0}.sun_path) {
        return reject(error, "no absolute path of at most 107 bytes");
    }
    memcpy(url->place, path.data, path.size);
    if (query.size == 0) {
        return PZ_OK;
    }
    return pz_span_is(pz_span_cut(&query, '='), "db") ? read_database(query, url, error)
                                                      : reject(error, "an option other than db");
}

static pz_status read_address(const char *text, redis_url *url, pz_error *error) {
    const char *after_host = read_host(text, url);
    if (!after_host || !strchr(":/?#", *after_host)) {
        return reject(error, "no valid host (an IPv6 address stands in brackets)");
    }
    if (strpbrk(after_host, "?#")) {
        return reject(error, "options after the address, and none is supported");
    }
    pz_span database = pz_span_of(after_host);
    pz_span port = pz_span_cut(&database, '/');
    if (port.size && !read_number(pz_span_after(port, 1), 1, UINT16_MAX, &url->port)) {
        return reject(error, "a port that is not a number from 1 to 65535");
    }
    snprintf(url->place, sizeof url->place, "%s port %hu", url->host, (unsigned short)url->port);
    return database.size ? read_database(database, url, error) : PZ_OK;
}

pz_status redis_url_read(redis_transport transport, const char *text, redis_url *url,
                         pz_error *error) {
    *url = (redis_url){.transport = transport, .port = DEFAULT_PORT};
    bool is_socket = transport == OVER_UNIX_SOCKET;
    const char *at = is_socket && *text == '/' ? NULL : strrchr(text, '@');
    const char *rest = at ? at + 1 : text;
    pz_status status = is_socket ? read_socket(rest, url, error) : read_address(rest, url, error);
    return status == PZ_OK && at ? read_login((pz_span){text, (size_t)(at - text)}, url, error)
                                 : status;
}

void redis_url_free(redis_url *url) {
    pz_text_free(&url->user);
    pz_text_free(&url->password);
}
