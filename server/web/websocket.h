/* The transport of the page's port: one HTTP request a connection, which gets an embedded file or
 * becomes a WebSocket. */
#ifndef SERVER_WEB_WEBSOCKET_H
#define SERVER_WEB_WEBSOCKET_H

#include "server/net/connection.h"
#include "server/web/site.h"

extern const struct transport websocket_transport;

/* What a listener is given is the copy of it in here, through which a connection finds the site. */
struct websocket_port {
    struct transport transport;
    struct site site;
};

/* Where a browser found the page; NULL for a connection of another transport. */
const struct url *websocket_page(const struct connection *connection);

#endif
