/* libuv only says when a socket is ready, and the reading and writing are done here. That costs
 * less memory and less time than its streams, which would also keep a queue of their own. */
#include "server/net/connection.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/commands/input.h"
#include "server/flow/goodbye.h"
#include "server/net/ip.h"

static struct connection *enter(uv_handle_t *handle)
{
    loop_enter(handle->loop);
    return OWNER(handle, struct connection, poll);
}

static bool is_closed(const struct connection *connection)
{
    return connection->session.state == SESSION_CLOSED;
}

static bool must_wait(int error)
{
    return error == EAGAIN || error == EINTR || error == ENOBUFS;
}

/* When its time is up, the system names the last trouble that it had in reaching the peer. */
static bool timed_out(int error)
{
    return error == ETIMEDOUT || error == EHOSTUNREACH || error == ENETUNREACH ||
           error == EHOSTDOWN;
}

/* A peer that simply went away is not worth a line in the log. */
static void lose(struct connection *connection, int error)
{
    bool ordinary = !error || error == ECONNRESET || error == EPIPE || error == ENOTCONN;

    if (timed_out(error))
        session_drop(&connection->session, "vanished", "it vanished or stopped reading");
    else
        session_abort(&connection->session, ordinary ? NULL : error_text(error));
}

static void on_closed(uv_handle_t *handle)
{
    struct connection *connection = enter(handle);

    goodbye_finish(&connection->session);
    if (connection->transport->free)
        connection->transport->free(connection);
    buffer_fini(&connection->waiting);
    free(connection);
}

static void close_now(struct session *session)
{
    struct connection *connection = connection_of(session);

    uv_close((uv_handle_t *)&connection->poll, on_closed);
    close(connection->fd);
    connection->fd = -1;
}

static void on_ready(uv_poll_t *poll, int status, int events);

static bool wants_input(const struct connection *connection)
{
    return connection->session.reading && !connection->peer_ended;
}

/* Call after anything that may change what the socket is to be watched for. */
static void watch(struct connection *connection)
{
    int events =
        (wants_input(connection) ? UV_READABLE : 0) | (connection->waiting.len ? UV_WRITABLE : 0);

    if (is_closed(connection) || events == connection->watched)
        return;
    connection->watched = (uint8_t)events;
    uv_poll_start(&connection->poll, events, on_ready);
}

static void set_reading(struct session *session, bool on)
{
    (void)on;
    watch(connection_of(session));
}

static void shut_if_written(struct connection *connection)
{
    if (!connection->shut_wanted || connection->waiting.len || is_closed(connection))
        return;
    if (!connection->shut_done)
        shutdown(connection->fd, SHUT_WR);
    connection->shut_done = true;
    if (connection->peer_ended)
        session_abort(&connection->session, NULL);
}

static void shut(struct session *session)
{
    struct connection *connection = connection_of(session);

    if (connection->transport->goodbye)
        connection->transport->goodbye(connection);
    connection->shut_wanted = true;
    shut_if_written(connection);
}

/* Returns how much the socket took. */
static size_t send_some(struct connection *connection, const char *bytes, size_t len)
{
    ssize_t sent = send(connection->fd, bytes, len, 0);

    if (sent < 0 && !must_wait(errno))
        lose(connection, errno);
    if (sent < 0)
        return 0;
    connection->session.all->health.bytes_out += (size_t)sent;
    return (size_t)sent;
}

static void note_backlog(struct connection *connection)
{
    session_set_backlog(&connection->session, connection->waiting.len);
    watch(connection);
}

void connection_write(struct connection *connection, const char *bytes, size_t len)
{
    if (is_closed(connection))
        return;

    /* Nearly every write is taken whole at once, and needs no memory. */
    size_t sent = connection->waiting.len ? 0 : send_some(connection, bytes, len);
    if (sent == len || is_closed(connection))
        return;
    if (buffer_append(&connection->waiting, bytes + sent, len - sent))
        note_backlog(connection);
    else
        lose(connection, ENOMEM);
}

static void write_messages(struct session *session, const char *bytes, size_t len)
{
    struct connection *connection = connection_of(session);

    connection->transport->send(connection, bytes, len);
}

static void write_waiting(struct connection *connection)
{
    struct buffer *waiting = &connection->waiting;

    buffer_consume(waiting, send_some(connection, waiting->bytes, waiting->len));
    note_backlog(connection);
    if (!waiting->len && connection->transport->drained)
        connection->transport->drained(connection);
    shut_if_written(connection);
}

/* One read a turn, so that a flood delays nobody. */
static void read_some(struct connection *connection)
{
    char bytes[READ_BYTES];
    ssize_t len = recv(connection->fd, bytes, sizeof bytes, 0);

    if (len > 0) {
        connection->session.all->health.bytes_in += (size_t)len;
        connection->transport->receive(connection, bytes, (size_t)len);
    } else if (len == 0) {
        connection->peer_ended = true;
        watch(connection);
        connection->transport->end(connection);
        shut_if_written(connection);
    } else if (!must_wait(errno)) {
        lose(connection, errno);
    }
}

/* libuv has stopped watching. What came before the error, such as a QUIT, is still read. */
static void on_error(struct connection *connection)
{
    int error = 0;
    socklen_t len = sizeof error;

    connection->watched = 0;
    if (wants_input(connection)) {
        read_some(connection);
        watch(connection);
        return;
    }
    getsockopt(connection->fd, SOL_SOCKET, SO_ERROR, &error, &len);
    lose(connection, error);
}

static void on_ready(uv_poll_t *poll, int status, int events)
{
    struct connection *connection = enter((uv_handle_t *)poll);

    if (status < 0) {
        on_error(connection);
        return;
    }
    if (events & UV_READABLE && wants_input(connection))
        read_some(connection);
    if (events & UV_WRITABLE && connection->waiting.len && !is_closed(connection))
        write_waiting(connection);
}

static void set_option(int fd, int level, int name, int value)
{
    setsockopt(fd, level, name, &value, sizeof value);
}

/* The system's own probes. Data that begins just before they run out starts its count again, which
 * can make that twice as long. */
enum { PROBE_EVERY_S = 2 };

#ifndef TCP_KEEPIDLE
#define TCP_KEEPIDLE TCP_KEEPALIVE /* as macOS calls it */
#endif

static void tune(int fd)
{
    set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1);
    /* Left to itself the system would queue megabytes of stale standings for a stalled reader. */
    set_option(fd, SOL_SOCKET, SO_SNDBUF, BACKLOG_PAUSE);
    set_option(fd, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_option(fd, IPPROTO_TCP, TCP_KEEPIDLE, FIRST_PROBE_S);
    set_option(fd, IPPROTO_TCP, TCP_KEEPINTVL, PROBE_EVERY_S);
    set_option(fd, IPPROTO_TCP, TCP_KEEPCNT, (VANISHED_S - FIRST_PROBE_S) / PROBE_EVERY_S);
#ifdef TCP_USER_TIMEOUT
    set_option(fd, IPPROTO_TCP, TCP_USER_TIMEOUT, VANISHED_S * 1000);
#endif
}

bool connection_open(uv_loop_t *loop, int fd, const struct transport *transport)
{
    struct hub *hub = loop_enter(loop);
    struct connection *connection = calloc(1, sizeof *connection);

    if (!connection || uv_poll_init_socket(loop, &connection->poll, fd) != 0) {
        free(connection);
        return false;
    }
    connection->fd = fd;
    connection->transport = transport;
    tune(fd);

    union ip peer = ip_peer(fd);
    if (!hub->sessions.reached && !ip_is_loopback(&peer)) {
        union ip local = ip_local(fd);
        hub->sessions.reached = strcmp(ip_name(&peer).text, ip_name(&local).text) != 0;
    }
    input_open(&connection->session, hub, ip_name(&peer).text, transport->whole_messages);
    transport->open(connection);
    input_make_room(hub);
    return true;
}

#ifdef __linux__
static struct link_quality measure(struct session *session)
{
    struct tcp_info info = { 0 };
    socklen_t len = sizeof info;

    getsockopt(connection_of(session)->fd, IPPROTO_TCP, TCP_INFO, &info, &len);
    /* One packet that has to be sent again is everyday Wi-Fi. The same one twice is not. */
    return (struct link_quality){ .round_trip_ms = info.tcpi_rtt / 1000,
                                  .in_flight = info.tcpi_unacked > 0,
                                  .stalled = info.tcpi_backoff > 1 };
}
#endif

static void probe(struct session *session)
{
    struct connection *connection = connection_of(session);

    connection->transport->probe(connection);
}

void connection_provide(struct io *io)
{
    io->probe = probe;
    io->write = write_messages;
    io->read = set_reading;
    io->shut = shut;
    io->close = close_now;
#ifdef __linux__
    io->measure = measure;
#endif
}
