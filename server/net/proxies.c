/* Matching networks, and reading X-Forwarded-For. */
#include "server/net/proxies.h"

#include <string.h>

enum { IPV4_BITS = 32, IPV6_BITS = 128 };

static bool has(pz_span text, char character) {
    return text.size && memchr(text.data, character, text.size);
}

/* Reads ADDRESS or ADDRESS/BITS. */
static bool read_network(pz_span text, network *out) {
    bool has_bits = has(text, '/');
    pz_span start = pz_span_cut(&text, '/');
    int64_t most = has(start, ':') ? IPV6_BITS : IPV4_BITS;
    int64_t bits = most;
    if (has_bits && (!pz_span_to_integer(text, &bits) || bits < 0 || bits > most)) {
        return false;
    }
    out->bits = (int)(IPV6_BITS - most + bits);
    return address_read(start, &out->start);
}

bool proxy_list_read(pz_span text, proxy_list *out) {
    for (out->count = 0; text.size && out->count < MAX_PROXIES; out->count++) {
        if (!read_network(pz_span_trim(pz_span_cut(&text, ',')), &out->networks[out->count])) {
            return false;
        }
    }
    return text.size == 0;
}

static bool is_within(const address *ip, const network *range) {
    size_t whole = (size_t)range->bits / 8;
    int left = range->bits % 8;
    return memcmp(ip, &range->start, whole) == 0 &&
           (left == 0 || (ip->s6_addr[whole] ^ range->start.s6_addr[whole]) >> (8 - left) == 0);
}

bool is_proxy(const proxy_list *proxies, const address *ip) {
    for (size_t i = 0; i < proxies->count; i++) {
        if (is_within(ip, &proxies->networks[i])) {
            return true;
        }
    }
    return false;
}

/* Some proxies add the port: 192.0.2.1:4711, or [2001:db8::1]:4711. */
static bool read_hop(pz_span text, address *out) {
    if (text.size && text.data[0] == '[') {
        text = pz_span_after(text, 1);
        return address_read(pz_span_cut(&text, ']'), out);
    }
    return address_read(text, out) || address_read(pz_span_cut(&text, ':'), out);
}

/* Each proxy appends the address that it saw, and the client may have made up all that came before.
 * So the client is the last hop that is no trusted proxy, or the first if all of them are. */
void follow_forwarded(const proxy_list *proxies, const address *peer, pz_span header,
                      address *client) {
    while (header.size) {
        address hop;
        if (!read_hop(pz_span_trim(pz_span_cut(&header, ',')), &hop)) {
            *client = *peer;
        } else if (!is_proxy(proxies, &hop) || IN6_ARE_ADDR_EQUAL(client, peer)) {
            *client = hop;
        }
    }
}
