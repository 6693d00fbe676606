/* A listening socket: the game's, or the page's.
 *
 * It accepts for itself. When descriptors run out, uv_listen can try again for ever without
 * returning to the loop; and in a flood it accepts for as long as callers keep coming. */
#ifndef SERVER_NET_LISTENER_H
#define SERVER_NET_LISTENER_H

#include "server/net/connection.h"
#include "server/net/ip.h"
#include "server/system/options.h"

struct listener {
    union ip address;
    const struct transport *transport;
    uv_poll_t callers;
    uv_timer_t rest; /* after a caller could not be accepted */
};

/* `bind` is NULL for every address. Exits with an explanation if it cannot. */
void listener_open(struct listener *listener, uv_loop_t *loop, const struct transport *transport,
                   const char *bind, struct port port);
void listener_close(struct listener *listener);

#endif
