/* Takes the URL apart from its last `@`, which forgives a password that holds a bare @ : or /. */
#include "server/store/redis/url.h"

#include <limits.h>
#include <string.h>

enum { DEFAULT_PORT = 6379 };

static pz_status reject(pz_error *error, const char *fault) {
    return pz_fail(error, PZ_INVALID,
                   "--store has %s; write redis://[[user]:password@]host[:port][/db]", fault);
}

static bool decode(pz_span text, pz_text *out) {
    for (size_t i = 0; i < text.size; i++) {
        char byte = text.data[i];
        if (byte == '%') {
            int high = i + 2 < text.size ? pz_hex_value(text.data[i + 1]) : -1;
            int low = high < 0 ? -1 : pz_hex_value(text.data[i + 2]);
            if (low < 0) {
                return false;
            }
            byte = (char)(high * 16 + low);
            i += 2;
        }
        pz_text_add_char(out, byte);
    }
    return true;
}

/* As for redis-cli, a word with no colon is the password. */
static pz_status read_login(pz_span login, redis_url *url, pz_error *error) {
    pz_span user = memchr(login.data, ':', login.size) ? pz_span_cut(&login, ':') : pz_span_of("");
    if (!decode(user, &url->user) || !decode(login, &url->password)) {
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

pz_status redis_url_read(const char *text, redis_url *url, pz_error *error) {
    *url = (redis_url){.port = DEFAULT_PORT};
    const char *at = strrchr(text, '@');
    const char *after_host = read_host(at ? at + 1 : text, url);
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
    if (database.size && !read_number(database, 0, INT_MAX, &url->database)) {
        return reject(error, "a database that is not a number from 0 up");
    }
    return at ? read_login((pz_span){text, (size_t)(at - text)}, url, error) : PZ_OK;
}

void redis_url_free(redis_url *url) {
    pz_text_free(&url->user);
    pz_text_free(&url->password);
}
