/* A listening socket: the game's, or the page's. */
#ifndef SERVER_NET_LISTENER_H
#define SERVER_NET_LISTENER_H

#include "server/net/connection.h"
#include "server/net/ip.h"
#include "server/system/options.h"

struct listener {
    uv_tcp_t tcp;
    union ip address;
    const struct transport *transport;
    /* libuv listens no further until a caller is accepted, so one handle is kept for turning
     * callers away when there is no memory for them. */
    uv_tcp_t spare;
    bool spare_busy, caller_waits;
};

/* `bind` is NULL for every address. Exits with an explanation if it cannot. */
void listener_open(struct listener *listener, uv_loop_t *loop, const struct transport *transport,
                   const char *bind, struct port port);
void listener_close(struct listener *listener);

#endif
