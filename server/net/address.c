/* Parsing and formatting IP addresses. */
#include "server/net/address.h"

#include <arpa/inet.h>
#include <string.h>

enum { IPV4_OFFSET = 12 };

static address mapped(struct in_addr ipv4) {
    address ip = {.s6_addr = {[10] = 0xFF, [11] = 0xFF}};
    memcpy(ip.s6_addr + IPV4_OFFSET, &ipv4, sizeof ipv4);
    return ip;
}

address address_of_socket(const struct sockaddr *socket_address) {
    const void *any = socket_address;
    return socket_address->sa_family == AF_INET6
               ? ((const struct sockaddr_in6 *)any)->sin6_addr
               : mapped(((const struct sockaddr_in *)any)->sin_addr);
}

bool address_read(pz_span text, address *out) {
    char string[INET6_ADDRSTRLEN] = "";
    if (text.size == 0 || text.size >= sizeof string) {
        return false;
    }
    memcpy(string, text.data, text.size);
    struct in_addr ipv4;
    if (inet_pton(AF_INET, string, &ipv4) == 1) {
        *out = mapped(ipv4);
        return true;
    }
    return inet_pton(AF_INET6, string, out) == 1;
}

/* inet_ntop goes through sprintf, which would be most of the cost of a log line. */
static void format_ipv4(const uint8_t *bytes, char *out) {
    for (size_t i = 0; i < sizeof(struct in_addr); i++) {
        for (unsigned unit = 100; unit > 0; unit /= 10) {
            if (bytes[i] >= unit || unit == 1) {
                *out++ = (char)('0' + bytes[i] / unit % 10);
            }
        }
        *out++ = '.';
    }
    out[-1] = '\0';
}

void address_format(const address *ip, char out[INET6_ADDRSTRLEN]) {
    if (IN6_IS_ADDR_V4MAPPED(ip)) {
        format_ipv4(ip->s6_addr + IPV4_OFFSET, out);
    } else {
        inet_ntop(AF_INET6, ip, out, INET6_ADDRSTRLEN);
    }
}
