/* The page's port. Without the libraries for it, absent.c takes the place of this folder. */
#ifndef SERVER_WEB_WEB_H
#define SERVER_WEB_WEB_H

#include "server/net/listener.h"
#include "server/net/proxy.h"
#include "server/web/invite.h"
#include "server/web/websocket.h"

struct web {
    struct listener listener;
    struct proxy proxy;
    struct websocket_port port;
    struct invite_source invites;
};

/* Listens where `options` say. Exits if it cannot, or if this build has no page. */
void web_open(struct web *web, uv_loop_t *loop, const struct options *options,
              struct public_address *public_address);

#endif
