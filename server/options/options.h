/* The server's options, from its command line and its environment. */
#ifndef SERVER_OPTIONS_H
#define SERVER_OPTIONS_H

#include "cli/command_line.h"
#include "server/net/proxies.h"

typedef struct {
    const char *host;
    int64_t port;
    int64_t threads;
    const char *store;
    const char *store_ca_file;
    const char *backup;  /* where to copy the store, in place of serving; may be NULL */
    int64_t session_ttl; /* milliseconds, like every duration */
    int64_t max_memory;
    int64_t max_store_size;
    int64_t max_spool;
    int64_t max_body;
    int64_t max_connections;
    int64_t request_timeout;
    int64_t rate_limit;
    proxy_list trust_proxy;
    const char *cors_origin;
    const char *api_key_file; /* may be NULL */
    const char *app_key_file; /* likewise */
    int64_t app_key_rate;
    const char *assignments; /* a folder; may be NULL */
    int64_t log;             /* a log_style */
} options;

/* As `command_line_read`. */
options_outcome options_read(char *const *words, options *out, pz_error *error);

/* The name of each option in turn, and then NULL. */
const char *options_name(size_t row);

void options_print_help(FILE *out);

#endif
