/* The header of HAProxy's PROXY protocol, version 1 or 2, in which a proxy says whose connection
 * it is passing on. This part does no I/O. */
#ifndef SERVER_NET_PROXY_HEADER_H
#define SERVER_NET_PROXY_HEADER_H

#include "core/util/buffer.h"
#include "server/net/ip.h"

/* Version 2 may carry further facts after the addresses, which are passed over. */
enum { PROXY_HEADER_MAX = 4096 };

enum proxy_status {
    PROXY_PARTIAL,
    PROXY_WHOLE,
    PROXY_MALFORMED,
};

struct proxy_header {
    size_t len;
    bool has_guest; /* false if the proxy speaks for itself, as in a health check */
    union ip guest;
};

/* Takes all that has arrived so far. */
enum proxy_status proxy_header_parse(struct proxy_header *header, struct span bytes);

#endif
