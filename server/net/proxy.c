#include "server/net/proxy.h"

#include <stdlib.h>
#include <string.h>

#include "proto/option.h"
#include "server/net/proxy_header.h"
#include "server/system/console.h"

static const struct proxy *proxy_of(const struct connection *connection)
{
    return OWNER(connection->transport, struct proxy, transport);
}

static void step_aside(struct connection *connection)
{
    connection->state = NULL;
    connection->transport = proxy_of(connection)->behind;
    connection->transport->open(connection);
}

static bool is_named(const struct proxy *proxy, const char *address)
{
    for (size_t i = 0; i < proxy->count; i++)
        if (strcmp(proxy->addresses[i].text, address) == 0)
            return true;
    return false;
}

/* While the header is awaited, the connection's `state` is a buffer of what has come of it. */
static void await_header(struct connection *connection)
{
    if (!is_named(proxy_of(connection), session_address(&connection->session).text)) {
        step_aside(connection);
        return;
    }
    connection->state = calloc(1, sizeof(struct buffer));
    if (!connection->state)
        session_abort(&connection->session, "out of memory");
}

static void free_gathered(struct buffer *gathered)
{
    if (gathered)
        buffer_fini(gathered);
    free(gathered);
}

static void admit(struct connection *connection, const struct proxy_header *header)
{
    struct session *session = &connection->session;
    struct buffer *gathered = connection->state;

    connection->relayed = header->has_guest;
    if (header->has_guest)
        session_set_address(session, ip_name(&header->guest).text);
    step_aside(connection);
    if (gathered->len > header->len)
        connection->transport->receive(connection, gathered->bytes + header->len,
                                       gathered->len - header->len);
    free_gathered(gathered);
}

static void receive(struct connection *connection, const char *bytes, size_t len)
{
    struct buffer *gathered = connection->state;
    struct proxy_header header;

    if (connection->session.state != SESSION_OPEN)
        return;
    if (!buffer_append(gathered, bytes, len)) {
        session_abort(&connection->session, "out of memory");
        return;
    }
    switch (proxy_header_parse(&header, (struct span){ gathered->bytes, gathered->len })) {
    case PROXY_PARTIAL:
        break;
    case PROXY_MALFORMED:
        session_abort(&connection->session, "--proxy names it, so it must begin with a PROXY "
                                            "header; in HAProxy that is send-proxy");
        break;
    case PROXY_WHOLE:
        admit(connection, &header);
        break;
    }
}

/* Such as a health check, which only sees whether the port is open. */
static void end(struct connection *connection)
{
    session_abort(&connection->session, NULL);
}

/* Before the header there is nobody to talk to. */
static void send_nothing(struct connection *connection, const char *bytes, size_t len)
{
    (void)connection, (void)bytes, (void)len;
}

static void free_state(struct connection *connection)
{
    free_gathered(connection->state);
}

/* Each address is kept as ip_name writes it, which is how a session has its peer's. */
static bool read_addresses(struct proxy *proxy, const char *text)
{
    static const char between[] = ", \t[]";

    for (text += strspn(text, between); *text; text += strspn(text, between)) {
        size_t len = strcspn(text, between);
        struct ip_text word;
        union ip ip;

        text_format(word.text, sizeof word.text, "%.*s", (int)len, text);
        if (uv_ip4_addr(word.text, 0, &ip.v4) != 0 && uv_ip6_addr(word.text, 0, &ip.v6) != 0)
            return false;
        if (proxy->count == PROXIES_MAX)
            return false;
        proxy->addresses[proxy->count++] = ip_name(&ip);
        text += len;
    }
    return proxy->count > 0;
}

const struct transport *proxy_in_front(struct proxy *proxy, const struct transport *behind,
                                       const char *addresses)
{
    if (!addresses)
        return behind;
    *proxy = (struct proxy){
        .behind = behind,
        .transport = {
            .whole_messages = behind->whole_messages,
            .open = await_header,
            .receive = receive,
            .end = end,
            .send = send_nothing,
            .free = free_state,
        },
    };
    if (!read_addresses(proxy, addresses))
        fail(STATUS_USAGE, "--proxy %s: give up to %d IP addresses, such as 192.0.2.9,192.0.2.10",
             addresses, PROXIES_MAX);
    return &proxy->transport;
}

bool proxy_refuse_stray(struct connection *connection, const char *bytes, size_t len)
{
    struct session *session = &connection->session;
    struct proxy_header header;
    char why[LOG_LINE_MAX];

    if (proxy_header_parse(&header, (struct span){ bytes, len }) != PROXY_WHOLE)
        return false;
    text_format(why, sizeof why, "it sent a PROXY header; if it is your proxy, give --proxy %s",
                session_address(session).text);
    session_abort(session, why);
    return true;
}
