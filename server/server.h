/* The edges of the server: what gives the logic in hub.h its sockets, clock, files and log. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include <uv.h>

#include "server/disk/recorder.h"
#include "server/net/beacon.h"
#include "server/net/listener.h"
#include "server/system/options.h"

struct server {
    uv_loop_t loop;
    struct options options;
    struct world world;
    struct listener game, web;
    struct beacon beacon;
    struct recorder recorder;

    uv_prepare_t before_wait;
    uv_timer_t wake, empty;
    uv_signal_t interrupt, terminate;
    uint64_t wake_ms; /* what `wake` is set for */

    struct hub hub;
};

static inline struct server *server_of(const struct hub *hub)
{
    return OWNER(hub, struct server, hub);
}

/* Every callback from libuv begins with this, which tells the logic the time. */
static inline struct server *server_enter(uv_loop_t *loop)
{
    struct server *server = OWNER(loop, struct server, loop);
    server->hub.alarms.now_ms = uv_now(loop);
    return server;
}

#endif
