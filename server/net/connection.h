/* A session's socket. It is freed in one place, when libuv has closed it. */
#ifndef SERVER_NET_CONNECTION_H
#define SERVER_NET_CONNECTION_H

#include "server/system/loop.h"

struct connection;

/* How messages travel on a socket: as they are (tcp.h), or in a WebSocket (web/websocket.h). */
struct transport {
    const char *name;
    bool whole_messages; /* it feeds input_message rather than input_bytes */
    /* The connection is new. */
    void (*open)(struct connection *connection);
    void (*receive)(struct connection *connection, const char *bytes, size_t len);
    /* The peer has closed its end. */
    void (*end)(struct connection *connection);
    /* Takes messages that each have their line end. */
    void (*send)(struct connection *connection, const char *bytes, size_t len);
    /* These two may be NULL: its last words before the socket is shut, and freeing its `state`. */
    void (*goodbye)(struct connection *connection);
    void (*free)(struct connection *connection);
};

/* The messages that hold one of this machine's addresses; see whereabouts.h. */
enum told { TOLD_ADDRESS = 1, TOLD_INVITE = 2 };

struct connection {
    uv_tcp_t tcp;
    const struct transport *transport;
    void *state;           /* the transport's own */
    struct buffer waiting; /* output that the socket would not take */
    struct span ending;    /* borrowed bytes that go last, a chunk at a time */
    uint32_t writing;      /* how much more is in the one write that libuv holds */
    bool peer_ended, shut_wanted, shut_done;
    bool relayed;  /* it is known to come through a proxy, although that may be on this machine */
    unsigned told; /* a set of enum told */
    struct list following;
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
/* The same for the last bytes of all, which are borrowed until the connection is freed. They may be
 * more than a reader is allowed to fall behind. */
void connection_end_with(struct connection *connection, struct span bytes);
/* Fills in the parts of `io` that concern sockets. */
void connection_provide(struct io *io);

#endif
