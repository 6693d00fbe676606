/* A session's socket. It is freed in one place, when libuv has closed it. */
#ifndef SERVER_NET_CONNECTION_H
#define SERVER_NET_CONNECTION_H

#include "server/server.h"
#include "server/session/session.h"

struct connection {
    uv_tcp_t tcp;
    struct web *web;       /* NULL unless it came to the page's port */
    struct buffer waiting; /* output that the socket would not take */
    uint32_t writing;      /* how much more is in the one write that libuv holds */
    bool peer_ended, shut_wanted, shut_done;
    struct session session;
};

static inline struct connection *connection_of(const struct session *session)
{
    return OWNER(session, struct connection, session);
}

/* False, with the caller still waiting, if memory ran out. */
bool connection_accept(struct server *server, uv_stream_t *listener, bool web);
/* Puts bytes on the wire as they are. */
void connection_write(struct connection *connection, const char *bytes, size_t len);
/* Fills in the parts of `world` that concern sockets. */
void connection_provide(struct world *world);

#endif
