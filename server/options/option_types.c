/* Reads and checks the values of options. */
#include "server/options/option_types.h"

#include <string.h>

#include "core/base/memory.h"
#include "core/formats/units.h"
#include "server/monitoring/log.h"
#include "server/net/proxies.h"
#include "server/threads/process.h"

enum { MAX_PORT = 65535, MAX_THREADS = 256, MAX_COUNT = 100000000 };

static bool read_between(const char *text, int64_t least, int64_t most, int64_t *out) {
    return pz_span_to_integer(pz_span_of(text), out) && *out >= least && *out <= most;
}

static bool read_port(const char *text, void *out) {
    return read_between(text, 0, MAX_PORT, out);
}

static bool read_threads(const char *text, void *out) {
    if (strcmp(text, "auto") != 0) {
        return read_between(text, 1, MAX_THREADS, out);
    }
    int64_t cpus = process_usable_cpus();
    *(int64_t *)out = cpus < MAX_THREADS ? cpus : MAX_THREADS;
    return true;
}

static bool read_connections(const char *text, void *out) {
    return read_between(text, 1, MAX_COUNT, out);
}

static bool read_rate(const char *text, void *out) {
    return read_between(text, 0, MAX_COUNT, out);
}

static bool read_minute_rate(const char *text, void *out) {
    return read_between(text, 0, UINT16_MAX, out);
}

static bool read_memory(const char *text, void *out) {
    return pz_size_read(pz_span_of(text), out) && *(int64_t *)out >= 1024 * 1024;
}

static bool read_store_size(const char *text, void *out) {
    return read_between(text, 0, 0, out) || read_memory(text, out);
}

static bool read_body(const char *text, void *out) {
    return pz_size_read(pz_span_of(text), out) && *(int64_t *)out >= 1024;
}

static bool read_lifetime(const char *text, void *out) {
    *(int64_t *)out = AUTOMATIC;
    return strcmp(text, "auto") == 0 || pz_duration_read(pz_span_of(text), out);
}

static bool read_proxies(const char *text, void *out) {
    return proxy_list_read(pz_span_of(text), out);
}

/* A browser sends scheme://host[:port] and no more, so an entry with a path would never match.
 * The host may start with "*.", for all of its subdomains. */
static bool is_origin(pz_span text) {
    const char *slashes = memmem(text.data, text.size, "://", 3);
    pz_span host = pz_span_after(text, slashes ? (size_t)(slashes - text.data) + 3 : text.size);
    if (host.size > 2 && memcmp(host.data, "*.", 2) == 0 && host.data[2] != ':') {
        host = pz_span_after(host, 2);
    }
    bool has_star = memchr(text.data, '*', slashes ? (size_t)(slashes - text.data) : 0) ||
                    memchr(host.data, '*', host.size);
    return host.size > 0 && !has_star && !memchr(host.data, '/', host.size);
}

static bool read_origins(const char *text, void *out) {
    for (pz_span rest = pz_span_of(text); rest.size;) {
        pz_span origin = pz_span_trim(pz_span_cut(&rest, ','));
        if (!pz_span_is(origin, "*") && !pz_span_is(origin, "null") && !is_origin(origin)) {
            return false;
        }
    }
    return option_read_text(text, out);
}

static bool read_log_style(const char *text, void *out) {
    static const char *const names[] = {
        [LOG_TEXT] = "text", [LOG_JSON] = "json", [LOG_OFF] = "off"};
    for (size_t style = 0; style < PZ_COUNT(names); style++) {
        if (pz_span_is_like(pz_span_of(text), names[style])) {
            *(int64_t *)out = (int64_t)style;
            return true;
        }
    }
    return false;
}

const option_type host_option = {"ADDRESS", "an IPv4 or IPv6 address", option_read_text};
const option_type port_option = {"PORT", "a number from 0 to 65535", read_port};
const option_type threads_option = {"COUNT", "a number from 1 to 256, or auto", read_threads};
const option_type log_option = {"text|json|off", "text, json or off", read_log_style};
const option_type origins_option = {
    "ORIGIN,...", "* or a list like https://*.example.org,http://localhost:5173, with no paths",
    read_origins};
const option_type connections_option = {"COUNT", "a number from 1 to 100000000", read_connections};
const option_type rate_option = {"COUNT", "a number from 0 to 100000000", read_rate};
const option_type minute_rate_option = {"COUNT", "a number from 0 to 65535", read_minute_rate};
const option_type memory_option = {"SIZE", "a size of at least 1M, like 512M or 2G", read_memory};
const option_type store_size_option = {"SIZE", "0, or a size of at least 1M, like 512M or 20G",
                                       read_store_size};
const option_type body_option = {"SIZE", "a size of at least 1K, like 64K or 96M", read_body};
const option_type lifetime_option = {"DURATION", "0, auto, or a duration like 90s, 30m, 12h or 7d",
                                     read_lifetime};
const option_type timeout_option = {"DURATION", "a duration like 30s or 2m", option_read_duration};
const option_type proxies_option = {
    "ADDRESS,...", "up to 64 addresses or networks, like 127.0.0.1,::1,10.0.0.0/8", read_proxies};
const option_type store_option = {"STORE", "memory, sqlite:PATH or redis://host:port",
                                  option_read_text};
