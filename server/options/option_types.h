/* The types of value that the server's options have. */
#ifndef SERVER_OPTION_TYPES_H
#define SERVER_OPTION_TYPES_H

#include "cli/command_line.h"

/* Into a `const char *`. */
extern const option_type host_option, origins_option, store_option;

/* Into a `proxy_list`. */
extern const option_type proxies_option;

/* Into an `int64_t`. */
extern const option_type port_option, threads_option, log_option, connections_option, rate_option,
    minute_rate_option;
extern const option_type memory_option, store_size_option, body_option; /* bytes */
extern const option_type lifetime_option, timeout_option;               /* milliseconds */

/* What "auto" reads as, where its meaning depends on other options. */
enum { AUTOMATIC = -1 };

#endif
