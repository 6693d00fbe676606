#include "server/net/listener.h"

#include <string.h>

#include "server/system/console.h"

enum { BACKLOG = 16384, PORTS_TO_TRY = 100 };

static void on_caller(uv_stream_t *stream, int status);

static void on_spare_closed(uv_handle_t *spare)
{
    struct listener *listener = OWNER(spare, struct listener, spare);

    listener->spare_busy = false;
    if (listener->caller_waits && !uv_is_closing((uv_handle_t *)&listener->tcp))
        on_caller((uv_stream_t *)&listener->tcp, 0);
}

static void on_caller(uv_stream_t *stream, int status)
{
    struct listener *listener = OWNER(stream, struct listener, tcp);
    struct hub *hub = loop_enter(stream->loop);

    listener->caller_waits = false;
    if (status == 0 && connection_accept(stream, listener->transport))
        return;
    log_write(&hub->log, "turned away", "a caller is turned away: %s",
              uv_strerror(status ? status : UV_ENOMEM));
    listener->caller_waits = status == 0 && listener->spare_busy;
    if (status != 0 || listener->spare_busy)
        return;
    /* Accepting and closing is the only way to make libuv listen again. */
    listener->spare_busy = true;
    uv_tcp_init(stream->loop, &listener->spare);
    uv_accept(stream, (uv_stream_t *)&listener->spare);
    uv_close((uv_handle_t *)&listener->spare, on_spare_closed);
}

static union ip resolve(uv_loop_t *loop, const char *text)
{
    struct addrinfo hints = { .ai_socktype = SOCK_STREAM };
    size_t len = strlen(text);
    bool bracketed = len > 2 && text[0] == '[' && text[len - 1] == ']';
    char host[256];
    uv_getaddrinfo_t request;
    union ip ip = { 0 };

    text_format(host, sizeof host, "%.*s", (int)len - 2 * bracketed, text + bracketed);
    if (!*host || uv_getaddrinfo(loop, &request, NULL, host, NULL, &hints) != 0)
        fail(STATUS_USAGE, "--bind %s: give an address of this machine, such as 127.0.0.1", text);
    memcpy(&ip, request.addrinfo->ai_addr, MIN(request.addrinfo->ai_addrlen, sizeof ip));
    uv_freeaddrinfo(request.addrinfo);
    return ip;
}

static int try_listening(struct listener *listener, uv_loop_t *loop, const union ip *address)
{
    uv_tcp_init(loop, &listener->tcp);

    int error = uv_tcp_bind(&listener->tcp, &address->any, 0);
    if (!error)
        error = uv_listen((uv_stream_t *)&listener->tcp, BACKLOG, on_caller);
    if (error) {
        uv_close((uv_handle_t *)&listener->tcp, NULL);
        uv_run(loop, UV_RUN_NOWAIT); /* so that the handle can be used again */
    }
    return error;
}

void listener_open(struct listener *listener, uv_loop_t *loop, const struct transport *transport,
                   const char *bind, struct port port)
{
    unsigned last = port.or_next ? MIN(port.number + PORTS_TO_TRY, UINT16_MAX) : port.number;
    union ip address = { .v6.sin6_family = AF_INET6 };
    int error = UV_EADDRINUSE;

    if (bind)
        address = resolve(loop, bind);
    listener->transport = transport;
    for (unsigned number = port.number; error == UV_EADDRINUSE && number <= last; number++) {
        ip_set_port(&address, (uint16_t)number);
        error = try_listening(listener, loop, &address);
        if (error && error != UV_EADDRINUSE && !bind) { /* a machine without IPv6 */
            uv_ip4_addr("0.0.0.0", (int)number, &address.v4);
            error = try_listening(listener, loop, &address);
        }
    }
    if (error == UV_EADDRINUSE)
        fail(STATUS_FAILED, "port %u is in use; stop what is using it, or choose another with %s",
             port.number, port.flag);
    if (error)
        fail(STATUS_FAILED, "cannot listen on %s (%s); choose another with %s",
             ip_name_and_port(&address).text, uv_strerror(error),
             error == UV_EACCES ? port.flag : "--bind");
    listener->address = ip_local(&listener->tcp);
}

void listener_close(struct listener *listener)
{
    if (listener->tcp.loop)
        uv_close((uv_handle_t *)&listener->tcp, NULL);
}
