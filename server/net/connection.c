#include "server/net/connection.h"

#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/commands/input.h"
#include "server/flow/goodbye.h"
#include "server/net/ip.h"

enum { CHUNK_BYTES = 16 * 1024 }; /* each one written is a slow reader's sign of progress */

struct chunk {
    uv_write_t request;
    char bytes[];
};

static uv_stream_t *stream_of(struct connection *connection)
{
    return (uv_stream_t *)&connection->tcp;
}

static struct connection *enter(uv_stream_t *stream)
{
    loop_enter(stream->loop);
    return OWNER(stream, struct connection, tcp);
}

/* A peer that simply went away is not worth a line in the log. */
static void lose(struct connection *connection, int error)
{
    bool ordinary = error == UV_ECONNRESET || error == UV_EPIPE || error == UV_ENOTCONN;

    if (error == UV_ETIMEDOUT)
        session_drop(&connection->session, "vanished", "it vanished or stopped reading");
    else
        session_abort(&connection->session, ordinary ? NULL : uv_strerror(error));
}

static void on_closed(uv_handle_t *handle)
{
    struct connection *connection = enter((uv_stream_t *)handle);

    goodbye_finish(&connection->session);
    list_remove(&connection->following);
    if (connection->transport->free)
        connection->transport->free(connection);
    buffer_fini(&connection->waiting);
    free(connection);
}

static void close_now(struct session *session)
{
    uv_close((uv_handle_t *)&connection_of(session)->tcp, on_closed);
}

/* Nothing is queued in libuv by now, so the system's own call does what uv_shutdown would. */
static void shut_if_written(struct connection *connection)
{
    uv_os_fd_t fd;

    if (!connection->shut_wanted || connection->writing)
        return;
    if (!connection->shut_done && uv_fileno((uv_handle_t *)&connection->tcp, &fd) == 0)
        shutdown(fd, SHUT_WR);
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

static void write_waiting(struct connection *connection);

/* Once all else is written, the next chunk of the ending waits like any other output. */
static void feed_ending(struct connection *connection)
{
    size_t len = MIN(connection->ending.len, CHUNK_BYTES);

    if (!len || connection->writing || connection->session.state == SESSION_CLOSED)
        return;
    if (!buffer_append(&connection->waiting, connection->ending.bytes, len)) {
        lose(connection, UV_ENOMEM);
        return;
    }
    span_skip(&connection->ending, len);
    write_waiting(connection);
}

static void on_written(uv_write_t *request, int status)
{
    struct connection *connection = enter(request->handle);

    free(request);
    if (status == 0)
        connection->session.all->health.bytes_out += connection->writing;
    connection->writing = 0;
    if (status != 0) {
        lose(connection, status);
    } else if (connection->session.state != SESSION_CLOSED) {
        write_waiting(connection);
        feed_ending(connection);
        shut_if_written(connection);
    }
}

static void write_waiting(struct connection *connection)
{
    size_t len = MIN(connection->waiting.len, CHUNK_BYTES);

    if (len && !connection->writing) {
        struct chunk *chunk = malloc(sizeof *chunk + len);
        int error = UV_ENOMEM;
        if (chunk) {
            memcpy(chunk->bytes, connection->waiting.bytes, len);
            uv_buf_t bytes = uv_buf_init(chunk->bytes, (unsigned)len);
            error = uv_write(&chunk->request, stream_of(connection), &bytes, 1, on_written);
        }
        if (error) {
            free(chunk);
            lose(connection, error);
            return;
        }
        buffer_consume(&connection->waiting, len);
        connection->writing = (uint32_t)len;
    }
    session_set_backlog(&connection->session, connection->writing + connection->waiting.len);
}

void connection_write(struct connection *connection, const char *bytes, size_t len)
{
    uv_buf_t buffer = uv_buf_init((char *)bytes, (unsigned)len);

    if (connection->session.state == SESSION_CLOSED)
        return;
    /* Nearly every write is taken whole at once, and needs no memory. */
    int written = connection->writing ? 0 : uv_try_write(stream_of(connection), &buffer, 1);
    if (written < 0 && written != UV_EAGAIN) {
        lose(connection, written);
        return;
    }
    size_t done = (size_t)MAX(written, 0);
    connection->session.all->health.bytes_out += done;
    if (done == len)
        return;
    if (buffer_append(&connection->waiting, bytes + done, len - done))
        write_waiting(connection);
    else
        lose(connection, UV_ENOMEM);
}

void connection_end_with(struct connection *connection, struct span bytes)
{
    connection->ending = bytes;
    feed_ending(connection);
}

static void write_messages(struct session *session, const char *bytes, size_t len)
{
    struct connection *connection = connection_of(session);

    connection->transport->send(connection, bytes, len);
}

static void on_read(uv_stream_t *stream, ssize_t len, const uv_buf_t *buffer)
{
    struct connection *connection = enter(stream);
    struct session *session = &connection->session;

    if (len > 0) {
        session->all->health.bytes_in += (size_t)len;
        connection->transport->receive(connection, buffer->base, (size_t)len);
    } else if (len == UV_EOF) {
        connection->peer_ended = true;
        connection->transport->end(connection);
        shut_if_written(connection);
    } else if (len < 0) {
        lose(connection, (int)len);
    }
    if (len == READ_BYTES)
        input_yield(session); /* else libuv would read again at once, up to 32 times */
}

static void set_reading(struct session *session, bool on)
{
    struct connection *connection = connection_of(session);

    if (on && !connection->peer_ended)
        uv_read_start(stream_of(connection), loop_lend_buffer, on_read);
    else
        uv_read_stop(stream_of(connection));
}

static void set_option(uv_os_fd_t fd, int level, int name, int value)
{
    setsockopt(fd, level, name, &value, sizeof value);
}

/* The system gives a peer up after this long without an answer. It sends again at intervals that
 * double, so after a stall of 15 s the next attempt may not come before 30 s. Data that begins just
 * before the probes run out starts the count again, which can make it twice as long. */
enum { VANISHED_S = 31, FIRST_PROBE_S = 5, PROBE_EVERY_S = 2 };

static void tune(uv_tcp_t *tcp, int fd)
{
    uv_tcp_nodelay(tcp, 1);
    uv_tcp_keepalive(tcp, 1, FIRST_PROBE_S);
    /* Left to itself the system would queue megabytes of stale standings for a stalled reader. */
    set_option(fd, SOL_SOCKET, SO_SNDBUF, BACKLOG_PAUSE);
#if defined(TCP_KEEPINTVL) && defined(TCP_KEEPCNT)
    set_option(fd, IPPROTO_TCP, TCP_KEEPINTVL, PROBE_EVERY_S);
    set_option(fd, IPPROTO_TCP, TCP_KEEPCNT, (VANISHED_S - FIRST_PROBE_S) / PROBE_EVERY_S);
#endif
#ifdef TCP_USER_TIMEOUT
    set_option(fd, IPPROTO_TCP, TCP_USER_TIMEOUT, VANISHED_S * 1000);
#endif
}

bool connection_open(uv_loop_t *loop, int fd, const struct transport *transport)
{
    struct hub *hub = loop_enter(loop);
    struct connection *connection = calloc(1, sizeof *connection);

    if (!connection)
        return false;
    connection->transport = transport;
    uv_tcp_init(loop, &connection->tcp);

    int error = uv_tcp_open(&connection->tcp, fd);
    if (error)
        close(fd);
    else
        tune(&connection->tcp, fd);

    union ip peer = ip_peer(&connection->tcp);
    input_open(&connection->session, hub, ip_name(&peer).text, transport->whole_messages);
    transport->open(connection);
    input_make_room(hub);
    if (error)
        lose(connection, error);
    return true;
}

#ifdef __linux__
static struct sounding sound(struct session *session)
{
    struct tcp_info info = { 0 };
    socklen_t len = sizeof info;
    uv_os_fd_t fd;

    if (uv_fileno((uv_handle_t *)&connection_of(session)->tcp, &fd) == 0)
        getsockopt(fd, IPPROTO_TCP, TCP_INFO, &info, &len);
    /* One packet that has to be sent again is everyday Wi-Fi. The same one twice is not. */
    return (struct sounding){ .round_trip_ms = info.tcpi_rtt / 1000,
                              .in_flight = info.tcpi_unacked > 0,
                              .stalled = info.tcpi_backoff > 1 };
}
#endif

void connection_provide(struct io *io)
{
    io->write = write_messages;
    io->read = set_reading;
    io->shut = shut;
    io->close = close_now;
#ifdef __linux__
    io->sound = sound;
#endif
}
