/* The server's table of options. */
#include "server/options/options.h"

#include <string.h>

#include "api/base/time.h"
#include "core/base/memory.h"
#include "server/options/option_types.h"

static const option_type folder_option = {"DIR", "a folder's path", option_read_text};

static const option table[] = {
    {"host", &host_option, offsetof(options, host), "127.0.0.1",
     "the IPv4 or IPv6 address to listen on"},
    {"port", &port_option, offsetof(options, port), "8080", "the port; 0 picks a free one",
     .foreign_prefix = "tcp://"}, /* Kubernetes sets that for a service called puzzled */
    {"threads", &threads_option, offsetof(options, threads), "auto",
     "event loops, and as many workers; auto is the CPUs it may use"},
    {"store", &store_option, offsetof(options, store), "memory",
     "or sqlite:PATH, or redis://[user:password@]host:port[/db]; rediss:// is with TLS,\n"
     "      valkey:// and valkeys:// are the same two, and unix:///PATH is Redis's socket"},
    {"store-ca-file", &path_option, offsetof(options, store_ca_file), NULL,
     "PEM certificates that rediss:// trusts in place of the system's"},
    {"backup", &path_option, offsetof(options, backup), NULL,
     "copy the SQLite store, even one in use, to this new file and exit; it has no variable",
     .has_no_variable = true},
    {"session-ttl", &lifetime_option, offsetof(options, session_ttl), "auto",
     "a session expires this long after its last change; 0 is never, and auto is 1d in memory\n"
     "      and 30d in a store"},
    {"max-memory", &memory_option, offsetof(options, max_memory), "1G",
     "for sessions, bodies, replies, waiting requests and workers' scratch"},
    {"max-store-size", &store_size_option, offsetof(options, max_store_size), "0",
     "for an SQLite store; past it changes get 503, but not deletions; 0 is no limit"},
    {"max-spool", &memory_option, offsetof(options, max_spool), "4G",
     "for large replies, which wait for their readers in files in $TMPDIR or /var/tmp"},
    {"max-body", &body_option, offsetof(options, max_body), "96M",
     "for imports; every other route has a smaller limit of its own"},
    {"max-connections", &connections_option, offsetof(options, max_connections), "20000",
     "open at once; each takes about 40K beside --max-memory"},
    {"request-timeout", &timeout_option, offsetof(options, request_timeout), "60s",
     "for a whole request to arrive, a reader to take more, or a connection to be used"},
    {"rate-limit", &rate_option, offsetof(options, rate_limit), "5000",
     "requests a second from one client address; 0 is off"},
    {"trust-proxy", &proxies_option, offsetof(options, trust_proxy), NULL,
     "the addresses or networks whose X-Forwarded-For is believed"},
    {"cors-origin", &origins_option, offsetof(options, cors_origin), "*",
     "the origins whose pages may read replies, like https://*.example.com"},
    {"api-key-file", &path_option, offsetof(options, api_key_file), NULL,
     "keys, one a line; creating a session, grading and /metrics then need one"},
    {"app-key-file", &path_option, offsetof(options, app_key_file), NULL,
     "keys that are safe inside an app: they only create games of up to 10000 cells, and contests"},
    {"app-key-rate", &minute_rate_option, offsetof(options, app_key_rate), "600",
     "creations a minute with app keys from one client address; 0 is off"},
    {"assignments", &folder_option, offsetof(options, assignments), NULL,
     "a folder of assignment files, to serve beside the built-in ones"},
    {"log", &log_option, offsetof(options, log), "text", "one line a request on standard error"},
    {0},
};
_Static_assert(PZ_COUNT(table) <= MAX_OPTIONS, "the parser must have room for every option");

enum { DAYS_IN_MEMORY = 1, DAYS_IN_A_STORE = 30 };

options_outcome options_read(char *const *words, options *out, pz_error *error) {
    *out = (options){0};
    options_outcome outcome = command_line_read(table, words, out, NULL, error);
    if (outcome == OPTIONS_RUN && out->session_ttl == AUTOMATIC) {
        int64_t days = strcmp(out->store, "memory") == 0 ? DAYS_IN_MEMORY : DAYS_IN_A_STORE;
        out->session_ttl = days * MILLISECONDS_A_DAY;
    }
    return outcome;
}

const char *options_name(size_t row) {
    return table[row].name;
}

void options_print_help(FILE *out) {
    fputs("Usage: puzzled [OPTION]...\n"
          "Serves minesweeper, checkers, mazes, quadtrees and search trees as a JSON API.\n\n",
          out);
    command_line_describe(table, "cors-origin", out);
    fputs("PUZZLED_API_KEYS and PUZZLED_APP_KEYS give keys without a file, with commas.\n", out);
}
