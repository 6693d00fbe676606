#include "server/net/listener.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/system/console.h"

enum { BACKLOG = 16384, PORTS_TO_TRY = 100, CALLERS_A_TURN = 64, REST_MS = 100 };

static void on_callers(uv_poll_t *poll, int status, int events);

static void on_rested(uv_timer_t *timer)
{
    uv_poll_start(&OWNER(timer, struct listener, rest)->callers, UV_READABLE, on_callers);
}

/* The callers stay in the system's queue meanwhile. */
static void rest(struct listener *listener, int error)
{
    log_write(&loop_enter(listener->rest.loop)->log, "callers wait", "callers have to wait: %s",
              strerror(error));
    uv_poll_stop(&listener->callers);
    uv_timer_start(&listener->rest, on_rested, REST_MS, 0);
}

static int socket_of(const struct listener *listener)
{
    uv_os_fd_t fd = -1;

    uv_fileno((const uv_handle_t *)&listener->callers, &fd);
    return fd;
}

static void on_callers(uv_poll_t *poll, int status, int events)
{
    struct listener *listener = OWNER(poll, struct listener, callers);

    (void)status, (void)events;
    for (int count = 0; count < CALLERS_A_TURN; count++) {
        int fd = accept(socket_of(listener), NULL, NULL);
        if (fd < 0) {
            if (errno != EAGAIN && errno != ECONNABORTED && errno != EINTR)
                rest(listener, errno);
            return;
        }
        if (!connection_open(poll->loop, fd, listener->transport)) {
            close(fd);
            rest(listener, ENOMEM);
            return;
        }
    }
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
    if (!*host || strchr(host, ' '))
        fail(STATUS_USAGE, "--bind %s: give an address of this machine, such as 127.0.0.1", text);
    /* At boot a name may not resolve yet, so this is a failure that another try can mend. */
    if (uv_getaddrinfo(loop, &request, NULL, host, NULL, &hints) != 0)
        fail(STATUS_FAILED,
             "--bind %s: that name does not resolve; try again, or give an address such as "
             "127.0.0.1",
             text);
    memcpy(&ip, request.addrinfo->ai_addr, MIN(request.addrinfo->ai_addrlen, sizeof ip));
    uv_freeaddrinfo(request.addrinfo);
    return ip;
}

static int try_listening(struct listener *listener, uv_loop_t *loop, const union ip *address)
{
    bool v6 = address->any.sa_family == AF_INET6;
    int fd = socket(address->any.sa_family, SOCK_STREAM, 0), yes = 1, no = 0, error;

    if (fd < 0)
        return uv_translate_sys_error(errno);
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (v6)
        setsockopt(fd, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no);
    if (bind(fd, &address->any, v6 ? sizeof address->v6 : sizeof address->v4) != 0 ||
        listen(fd, BACKLOG) != 0)
        error = uv_translate_sys_error(errno);
    else
        error = uv_poll_init_socket(loop, &listener->callers, fd);
    if (error)
        close(fd);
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
    socklen_t len = sizeof listener->address;
    getsockname(socket_of(listener), &listener->address.any, &len);
    uv_timer_init(loop, &listener->rest);
    uv_poll_start(&listener->callers, UV_READABLE, on_callers);
}

void listener_close(struct listener *listener)
{
    if (!listener->transport)
        return;

    int fd = socket_of(listener);
    uv_close((uv_handle_t *)&listener->callers, NULL);
    uv_close((uv_handle_t *)&listener->rest, NULL);
    close(fd);
}
