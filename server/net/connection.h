/* A session's socket. It is freed in one place, when libuv has closed it. */
#ifndef SERVER_NET_CONNECTION_H
#define SERVER_NET_CONNECTION_H

#include "server/system/loop.h"

struct connection;

/* How messages travel on a socket: as they are (tcp.h), or in a WebSocket (web/websocket.h). */
struct transport {
    bool whole_messages; /* see commands/input.h */
    /* The connection is new. */
    void (*open)(struct connection *connection);
    void (*receive)(struct connection *connection, const char *bytes, size_t len);
    /* The peer has closed its end. */
    void (*end)(struct connection *connection);
    /* Takes messages that each have their line end. */
    void (*send)(struct connection *connection, const char *bytes, size_t len);

    /* These may be NULL. */
    void (*drained)(struct connection *connection); /* the output that was waiting has gone */
    void (*goodbye)(struct connection *connection); /* its last words before the socket is shut */
    void (*probe)(struct connection *connection);   /* see `probe` in base/io.h */
    void (*free)(struct connection *connection);    /* frees its `state` */
};

/* The messages that hold one of this machine's addresses; see public_address.h. */
enum told { TOLD_ADDRESS = 1, TOLD_INVITE = 2 };

struct connection {
    uv_poll_t poll;
    const struct transport *transport;
    void *state;           /* the transport's own */
    struct buffer waiting; /* output that the socket would not take */
    int fd;                /* negative once it is closed */
    uint8_t watched;       /* libuv's events */
    uint8_t told;          /* a set of enum told */
    bool peer_ended : 1, shut_wanted : 1, shut_done : 1;
    bool relayed : 1; /* known to come through a proxy, although that may be on this machine */
    struct session session;
};

static inline struct connection *connection_of(const struct session *session)
{
    return OWNER(session, struct connection, session);
}

/* Takes over a socket that has just been accepted, unless memory ran out: then it returns false. */
bool connection_open(uv_loop_t *loop, int fd, const struct transport *transport);
/* Puts bytes on the wire as they are. */
void connection_write(struct connection *connection, const char *bytes, size_t len);
/* Fills in the parts of `io` that concern sockets. */
void connection_provide(struct io *io);

#endif
