/* A connection's first bytes decide what it is. A digit begins a frame, so it is a terminal, and is
 * handed to the game's transport. Anything else is gathered as one HTTP request, which is answered
 * with a file, or upgraded. From then on the codec turns frames into whole messages and back. */
#include "server/web/websocket.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "server/commands/gate.h"
#include "server/commands/input.h"
#include "server/flow/goodbye.h"
#include "server/net/proxy.h"
#include "server/net/tcp.h"
#include "server/web/codec.h"
#include "server/web/http.h"

enum { PIECE_BYTES = 16 * 1024 };

/* A connection's `state`. */
struct browser {
    struct connection *connection;
    struct buffer request; /* until it is whole */
    struct span file;      /* what is left to send of one, which is borrowed */
    bool upgraded;
    struct codec codec;
    struct url page;
};

/* The messages of one read, so that all their answers share a write. */
static struct buffer messages;

static struct browser *browser_of(const struct connection *connection)
{
    return connection->state;
}

static void open_browser(struct connection *connection)
{
    connection->state = calloc(1, sizeof(struct browser));
    if (connection->state)
        browser_of(connection)->connection = connection;
    else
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
    codec_fini(&browser->codec);
    free(browser);
}

static void check(struct connection *connection, bool done)
{
    if (!done)
        session_abort(&connection->session, "its WebSocket failed");
}

static void write_frames(struct codec *codec, const char *bytes, size_t len)
{
    connection_write(OWNER(codec, struct browser, codec)->connection, bytes, len);
}

/* All the messages of a batch go in one text message, without the last line end. */
static void send_messages(struct connection *connection, const char *bytes, size_t len)
{
    struct browser *browser = browser_of(connection);

    if (browser->upgraded && len)
        check(connection, codec_send(&browser->codec, (struct span){ bytes, len - 1 }));
}

static void say_goodbye(struct connection *connection)
{
    if (browser_of(connection)->upgraded)
        check(connection, codec_close(&browser_of(connection)->codec));
}

static void ping(struct connection *connection)
{
    check(connection, codec_ping(&browser_of(connection)->codec));
}

static void run_messages(struct session *session)
{
    if (messages.len)
        input_bytes(session, messages.bytes, messages.len);
    messages.len = 0;
}

static void hear(struct codec *codec, enum codec_event event, struct span message)
{
    struct connection *connection = OWNER(codec, struct browser, codec)->connection;
    struct session *session = &connection->session;

    if (event == CODEC_TEXT) {
        check(connection, input_queue(&messages, message));
        return;
    }
    run_messages(session);
    if (session->state != SESSION_OPEN)
        return;
    if (event == CODEC_BINARY)
        goodbye_expel(session, "bad-frame", "Expected a text message, not a binary one");
    else
        gate_charge(session, 1); /* pings and empty messages cost the server something too */
}

static void receive_frames(struct connection *connection, struct span input)
{
    struct codec *codec = &browser_of(connection)->codec;

    session_hear(&connection->session);
    check(connection, codec_receive(codec, input));
    run_messages(&connection->session);
    session_set_alarm(&connection->session);
    if (codec->closed && connection->session.state == SESSION_OPEN)
        goodbye_close(&connection->session);
}

static void open_socket(struct connection *connection, struct span rest)
{
    struct browser *browser = browser_of(connection);

    browser->upgraded = true;
    browser->codec = (struct codec){ hear, write_frames };
    input_greet(&connection->session);
    receive_frames(connection, rest);
}

/* A file may be longer than a reader is allowed to fall behind, so it goes a piece at a time. */
static void send_file(struct connection *connection)
{
    struct span *file = &browser_of(connection)->file;

    while (file->len && !connection->waiting.len) {
        size_t len = MIN(file->len, PIECE_BYTES);
        connection_write(connection, file->bytes, len);
        span_skip(file, len);
    }
}

static void send_response(struct connection *connection, const struct response *response)
{
    struct session *session = &connection->session;

    if (response->misdirected)
        log_write(session->all->log, "misdirected", "%s is refused: %.*s",
                  session_address(session).text, (int)strcspn(response->text, "\n"),
                  response->text);
    connection_write(connection, response->head, strlen(response->head));
    if (response->body.bytes == response->text) {
        connection_write(connection, response->body.bytes, response->body.len);
    } else {
        browser_of(connection)->file = response->body;
        send_file(connection);
    }
}

static void receive_request(struct connection *connection, const char *bytes, size_t len)
{
    struct site *site = &OWNER(connection->transport, struct websocket_port, transport)->site;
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
        connection->session.answers_probes = response.from_browser;
        if (*response.page.host && !url_is_loopback(&response.page))
            connection->relayed = true;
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
    if (browser_of(connection)->upgraded)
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
    .whole_messages = true,
    .open = open_browser,
    .receive = receive,
    .end = end,
    .send = send_messages,
    .drained = send_file,
    .goodbye = say_goodbye,
    .probe = ping,
    .free = free_browser,
};
