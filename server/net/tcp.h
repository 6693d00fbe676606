/* The game's own port, where frames and lines travel as they are. */
#ifndef SERVER_NET_TCP_H
#define SERVER_NET_TCP_H

#include "server/net/connection.h"

extern const struct transport tcp_transport;

#endif
