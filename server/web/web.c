#include "server/web/web.h"

#include <stdlib.h>
#include <string.h>
#include <wslay/wslay.h>

#include "server/web/http.h"
#include "server/web/invite.h"

/* More than a payload, so that a message that is a little too long gets the usual BYE. */
enum { MESSAGE_MAX = 4 * PAYLOAD_MAX };

/* wslay hands over a frame's head and body apart; they are gathered here to go in one write. */
static char outgoing[sizeof(struct output) + 256];
static size_t outgoing_len;

void web_provide(struct world *world)
{
    world->invite = invite_describe;
}

struct web *web_new(void)
{
    return calloc(1, sizeof(struct web));
}

void web_free(struct web *web)
{
    if (!web)
        return;
    buffer_fini(&web->request);
    wslay_event_context_free(web->socket);
    free(web);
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
        error = wslay_event_send(connection->web->socket);
    if (outgoing_len)
        connection_write(connection, outgoing, outgoing_len);
    outgoing_len = 0;
    if (error && error != WSLAY_ERR_NO_MORE_MSG)
        session_abort(&connection->session, "its WebSocket failed");
}

void web_send(struct connection *connection, const char *bytes, size_t len)
{
    struct wslay_event_msg message = { WSLAY_TEXT_FRAME, (const uint8_t *)bytes, len - 1 };

    if (connection->web->socket && len)
        flush(connection, wslay_event_queue_msg(connection->web->socket, &message));
}

void web_goodbye(struct connection *connection)
{
    wslay_event_context_ptr socket = connection->web->socket;

    if (socket)
        flush(connection, wslay_event_queue_close(socket, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0));
}

static ssize_t on_receive(wslay_event_context_ptr socket, uint8_t *bytes, size_t len, int flags,
                          void *connection)
{
    struct span *input = &((struct connection *)connection)->web->input;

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

/* A message becomes a frame, so that it meets the same reader, pauses and limits as any other. */
static void on_message(wslay_event_context_ptr socket,
                       const struct wslay_event_on_msg_recv_arg *message, void *connection)
{
    struct session *session = &((struct connection *)connection)->session;
    char frame[MESSAGE_MAX + FRAME_MAX];

    (void)socket;
    if (session->state != SESSION_OPEN)
        return;
    if (message->opcode == WSLAY_TEXT_FRAME && message->msg_length) {
        size_t len = frame_write(frame, (const char *)message->msg, message->msg_length);
        frame[len] = '\n';
        session_input(session, frame, len + 1);
    } else if (message->opcode == WSLAY_BINARY_FRAME) {
        session_expel(session, "bad-frame", "Expected a text message, not a binary one");
    } else {
        guard_charge(session, 1);
    }
}

static void receive_frames(struct connection *connection, struct span input)
{
    struct web *web = connection->web;

    web->input = input;
    flush(connection, wslay_event_recv(web->socket));
    if (!wslay_event_want_read(web->socket))
        session_close(&connection->session);
}

static void open_socket(struct connection *connection, struct span rest)
{
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = on_receive,
        .send_callback = on_send,
        .on_msg_recv_callback = on_message,
    };
    struct web *web = connection->web;

    if (wslay_event_context_server_init(&web->socket, &callbacks, connection) != 0) {
        web->socket = NULL;
        session_abort(&connection->session, "out of memory");
        return;
    }
    wslay_event_config_set_max_recv_msg_length(web->socket, MESSAGE_MAX);
    session_greet(&connection->session);
    session_schedule(&connection->session);
    receive_frames(connection, rest);
}

static void receive_request(struct connection *connection, const char *bytes, size_t len)
{
    struct buffer *gathered = &connection->web->request;
    struct response response;

    if (!buffer_append(gathered, bytes, len)) {
        session_abort(&connection->session, "out of memory");
        return;
    }
    struct span request = { gathered->bytes, gathered->len };
    if (!http_respond(request, &response))
        return;
    connection_write(connection, response.head, strlen(response.head));
    if (response.body.len)
        connection_write(connection, response.body.bytes, response.body.len);
    span_skip(&request, response.request_len);
    if (response.upgrade)
        open_socket(connection, request);
    else
        session_close(&connection->session);
    buffer_fini(gathered);
}

void web_receive(struct connection *connection, const char *bytes, size_t len)
{
    if (connection->session.state != SESSION_OPEN)
        return;
    if (connection->web->socket)
        receive_frames(connection, (struct span){ bytes, len });
    else
        receive_request(connection, bytes, len);
}
