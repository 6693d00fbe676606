/* Guests behind a proxy. This transport stands in front of another: from the proxies that --proxy
 * names it takes the header that gives the guest's address, and then steps aside. */
#ifndef SERVER_NET_PROXY_H
#define SERVER_NET_PROXY_H

#include "server/net/connection.h"
#include "server/net/ip.h"

enum { PROXIES_MAX = 8 };

struct proxy {
    struct transport transport;
    const struct transport *behind;
    struct ip_text addresses[PROXIES_MAX];
    size_t count;
};

/* The transport to listen with: `behind` itself if `addresses` is NULL. Exits if they are bad. */
const struct transport *proxy_in_front(struct proxy *proxy, const struct transport *behind,
                                       const char *addresses);

/* For a connection's first bytes: if they are a proxy's header that nobody asked for, drops the
 * connection, says why in the log, and returns true. */
bool proxy_refuse_stray(struct connection *connection, const char *bytes, size_t len);

#endif
