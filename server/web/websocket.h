/* The transport of the page's port: one HTTP request a connection, which gets an embedded file or
 * becomes a WebSocket. */
#ifndef SERVER_WEB_WEBSOCKET_H
#define SERVER_WEB_WEBSOCKET_H

#include "server/net/connection.h"

extern const struct transport websocket_transport;

#endif
