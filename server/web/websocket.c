#include "server/web/websocket.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

#include "server/commands/gate.h"
#include "server/commands/input.h"
#include "server/flow/goodbye.h"
#include "server/net/proxy.h"
#include "server/net/tcp.h"
#include "server/web/http.h"

/* More than a payload, so that a message that is a little too long gets the usual BYE. */
enum { MESSAGE_MAX = 4 * PAYLOAD_MAX };

/* wslay hands over a frame's head and body apart; they are gathered here to go in one write. */
static char outgoing[sizeof(struct output) + 256];
static size_t outgoing_len;

/* A connection's `state`. */
struct browser {
    struct buffer request;          /* until it is whole */
    wslay_event_context_ptr socket; /* after the upgrade */
    struct span input;              /* what wslay has still to read */
    struct url page;
};

static struct browser *browser_of(const struct connection *connection)
{
    return connection->state;
}

static void open_browser(struct connection *connection)
{
    connection->state = calloc(1, sizeof(struct browser));
    if (!connection->state)
        session_abort(&connection->session, "out of memory");
}

const struct url *websocket_page(const struct connection *connection)
{
    return connection->transport->open == open_browser ? &browser_of(connection)->page : NULL;
}

static void free_browser(struct connection *connection)
{
    struct browser *browser = browser_of(connection);

    if (!browser)
        return;
    buffer_fini(&browser->request);
    wslay_event_context_free(browser->socket);
    free(browser);
}

static ssize_t on_send(wslay_event_context_ptr socket, const uint8_t *bytes, size_t len, int flags,
                       void *connection)
{
    (void)socket, (void)flags;
    if (outgoing_len == sizeof outgoing) {
        connection_write(connection, outgoing, outgoing_len);
        outgoing_len = 0;
    }
    len = MIN(len, sizeof outgoing - outgoing_len);
    memcpy(outgoing + outgoing_len, bytes, len);
    outgoing_len += len;
    return (ssize_t)len;
}

static void flush(struct connection *connection, int error)
{
    if (!error)
        error = wslay_event_send(browser_of(connection)->socket);
    if (outgoing_len)
        connection_write(connection, outgoing, outgoing_len);
    outgoing_len = 0;
    if (error && error != WSLAY_ERR_NO_MORE_MSG)
        session_abort(&connection->session, "its WebSocket failed");
}

/* All the messages of a batch go in one text message, without the last line end. */
static void send_messages(struct connection *connection, const char *bytes, size_t len)
{
    struct wslay_event_msg message = { WSLAY_TEXT_FRAME, (const uint8_t *)bytes, len - 1 };

    if (browser_of(connection)->socket && len)
        flush(connection, wslay_event_queue_msg(browser_of(connection)->socket, &message));
}

static void say_goodbye(struct connection *connection)
{
    wslay_event_context_ptr socket = browser_of(connection)->socket;

    if (socket)
        flush(connection, wslay_event_queue_close(socket, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0));
}

static ssize_t on_receive(wslay_event_context_ptr socket, uint8_t *bytes, size_t len, int flags,
                          void *connection)
{
    struct span *input = &browser_of(connection)->input;

    (void)flags;
    if (!input->len) {
        wslay_event_set_error(socket, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    len = MIN(len, input->len);
    memcpy(bytes, input->bytes, len);
    span_skip(input, len);
    return (ssize_t)len;
}

static void on_message(wslay_event_context_ptr socket,
                       const struct wslay_event_on_msg_recv_arg *message, void *connection)
{
    struct session *session = &((struct connection *)connection)->session;

    (void)socket;
    if (session->state != SESSION_OPEN)
        return;
    if (message->opcode == WSLAY_TEXT_FRAME && message->msg_length) {
        input_message(session, (const char *)message->msg, message->msg_length);
    } else if (message->opcode == WSLAY_BINARY_FRAME) {
        goodbye_expel(session, "bad-frame", "Expected a text message, not a binary one");
    } else {
        /* Pings and empty messages cost the server something too. */
        gate_charge(session, 1);
    }
}

static void receive_frames(struct connection *connection, struct span input)
{
    struct browser *browser = browser_of(connection);

    browser->input = input;
    flush(connection, wslay_event_recv(browser->socket));
    if (!wslay_event_want_read(browser->socket))
        goodbye_close(&connection->session);
}

static void open_socket(struct connection *connection, struct span rest)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = on_receive,
        .send_callback = on_send,
        .on_msg_recv_callback = on_message,
    };
    struct browser *browser = browser_of(connection);

    if (wslay_event_context_server_init(&browser->socket, &callbacks, connection) != 0) {
        browser->socket = NULL;
        session_abort(&connection->session, "out of memory");
        return;
    }
    wslay_event_config_set_max_recv_msg_length(browser->socket, MESSAGE_MAX);
    input_greet(&connection->session);
    receive_frames(connection, rest);
}

static void send_response(struct connection *connection, const struct response *response)
{
    struct session *session = &connection->session;

    if (response->misdirected)
        log_write(session->all->log, "misdirected", "%s is refused: %.*s", session->address,
                  (int)strcspn(response->text, "\n"), response->text);
    connection_write(connection, response->head, strlen(response->head));
    if (response->body.bytes == response->text)
        connection_write(connection, response->body.bytes, response->body.len);
    else
        connection_end_with(connection, response->body);
}

static void receive_request(struct connection *connection, const char *bytes, size_t len)
{
    const struct site *site = &OWNER(connection->transport, struct websocket_port, transport)->site;
    struct browser *browser = browser_of(connection);
    struct buffer *gathered = &browser->request;
    struct response response;

    if (!gathered->len && proxy_refuse_stray(connection, bytes, len))
        return;
    if (!buffer_append(gathered, bytes, len)) {
        session_abort(&connection->session, "out of memory");
        return;
    }
    struct span request = { gathered->bytes, gathered->len };
    if (!http_respond(site, request, time(NULL), &response))
        return;
    send_response(connection, &response);
    if (response.upgrade) {
        browser->page = response.page;
        connection->relayed |= *response.page.host && !url_is_loopback(&response.page);
        span_skip(&request, response.request_len);
        open_socket(connection, request);
    } else {
        goodbye_close(&connection->session);
    }
    buffer_fini(gathered);
}

/* A terminal that was given the page's address. A frame begins with a digit, and no request of a
 * browser's does. */
static void hand_to_game(struct connection *connection, const char *bytes, size_t len)
{
    free_browser(connection);
    connection->state = NULL;
    connection->transport = &tcp_transport;
    connection->session.whole_messages = false;
    tcp_transport.open(connection);
    tcp_transport.receive(connection, bytes, len);
}

static void receive(struct connection *connection, const char *bytes, size_t len)
{
    if (connection->session.state != SESSION_OPEN)
        return;
    if (browser_of(connection)->socket)
        receive_frames(connection, (struct span){ bytes, len });
    else if (!browser_of(connection)->request.len && isdigit((unsigned char)*bytes))
        hand_to_game(connection, bytes, len);
    else
        receive_request(connection, bytes, len);
}

/* A browser that has closed its end does not read any more either. */
static void end(struct connection *connection)
{
    goodbye_close(&connection->session);
}

const struct transport websocket_transport = {
    .name = "websocket",
    .whole_messages = true,
    .open = open_browser,
    .receive = receive,
    .end = end,
    .send = send_messages,
    .goodbye = say_goodbye,
    .free = free_browser,
};
