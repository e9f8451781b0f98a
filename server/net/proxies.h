/* The proxies that are trusted, and who the client behind them is. */
#ifndef SERVER_PROXIES_H
#define SERVER_PROXIES_H

#include "core/base/span.h"
#include "server/net/address.h"

enum { MAX_PROXIES = 64 };

typedef struct {
    address start;
    int bits; /* of the 128, how many must match */
} network;

typedef struct {
    size_t count;
    network networks[MAX_PROXIES];
} proxy_list;

/* Reads addresses and networks with commas between them, like "::1,10.0.0.0/8". */
bool proxy_list_read(pz_span text, proxy_list *out);

bool is_proxy(const proxy_list *proxies, const address *ip);

/* The client of a request that came from the trusted proxy `peer`. Call it for each of the
 * request's X-Forwarded-For headers in turn, with `*client` at first the peer. */
void follow_forwarded(const proxy_list *proxies, const address *peer, pz_span header,
                      address *client);

#endif
