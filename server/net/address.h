/* IP addresses. */
#ifndef SERVER_ADDRESS_H
#define SERVER_ADDRESS_H

#include <netinet/in.h>

#include "core/base/span.h"

/* Always IPv6: an IPv4 address is mapped to ::ffff:a.b.c.d. */
typedef struct in6_addr address;

address address_of_socket(const struct sockaddr *socket_address);

bool address_read(pz_span text, address *out);
void address_format(const address *ip, char out[INET6_ADDRSTRLEN]);

#endif
