#include "server/net/tcp.h"

#include "server/commands/input.h"
#include "server/net/proxy.h"

static void greet(struct connection *connection)
{
    input_greet(&connection->session);
}

static void receive(struct connection *connection, const char *bytes, size_t len)
{
    if (!connection->session.spoke && proxy_refuse_stray(connection, bytes, len))
        return;
    input_bytes(&connection->session, bytes, len);
}

static void end(struct connection *connection)
{
    input_end(&connection->session);
}

const struct transport tcp_transport = {
    .open = greet,
    .receive = receive,
    .end = end,
    .send = connection_write,
};
