/* A listening socket: the game's, or the page's. */
#ifndef SERVER_NET_LISTENER_H
#define SERVER_NET_LISTENER_H

#include "server/net/ip.h"
#include "server/system/options.h"

struct server;

struct listener {
    uv_tcp_t tcp;
    union ip address;
    bool web;
    /* libuv listens no further until a caller is accepted, so one handle is kept for turning
     * callers away when there is no memory for them. */
    uv_tcp_t spare;
    bool spare_busy, caller_waits;
};

/* Exits with an explanation if it cannot. */
void listener_open(struct listener *listener, struct server *server, struct port port, bool web);
void listener_close(struct listener *listener);

#endif
