/* The floor: the least that a libuv server can do. It answers each line with 90 fixed bytes, and
 * broadcasts 400 fixed bytes for a line of `!`, and every so often if asked to.
 *
 *     bench_floor BROADCAST_EVERY_MS
 */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

enum { ANSWER_BYTES = 90, BROADCAST_BYTES = 400, READ_BYTES = 4096, CONNECTIONS_MAX = 20000 };

static uv_tcp_t connections[CONNECTIONS_MAX];
static size_t count;
static char answers[READ_BYTES * ANSWER_BYTES], broadcast[BROADCAST_BYTES];

/* The load always reads, so nothing needs to be queued. */
static void put(uv_tcp_t *connection, char *bytes, size_t len)
{
    uv_try_write((uv_stream_t *)connection, &(uv_buf_t){ bytes, len }, 1);
}

static void tell_all(uv_timer_t *timer)
{
    (void)timer;
    for (size_t i = 0; i < count; i++)
        put(&connections[i], broadcast, sizeof broadcast);
}

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    static char bytes[READ_BYTES];

    (void)handle;
    (void)suggested;
    *buffer = (uv_buf_t){ bytes, sizeof bytes };
}

static void on_read(uv_stream_t *stream, ssize_t len, const uv_buf_t *buffer)
{
    size_t lines = 0;

    if (len < 0)
        uv_close((uv_handle_t *)stream, NULL);
    for (ssize_t i = 0; i < len; i++)
        lines += buffer->base[i] == '\n';
    if (lines && *buffer->base == '!')
        tell_all(NULL);
    else if (lines)
        put((uv_tcp_t *)stream, answers, lines * ANSWER_BYTES);
}

static void on_caller(uv_stream_t *listener, int status)
{
    if (status != 0 || count == CONNECTIONS_MAX)
        exit(1);

    uv_tcp_t *connection = &connections[count++];
    uv_tcp_init(listener->loop, connection);
    uv_accept(listener, (uv_stream_t *)connection);
    uv_tcp_nodelay(connection, 1);
    uv_read_start((uv_stream_t *)connection, on_allocate, on_read);
}

/* Each line begins as the real server's would, so the load reads both alike. */
static void fill(char *line, size_t len, const char *start)
{
    memset(line, '.', len - 1);
    line[len - 1] = '\n';
    while (*start)
        *line++ = *start++;
}

int main(int argc, char **argv)
{
    uint64_t every_ms = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    struct sockaddr_in address;
    int len = sizeof address;
    uv_tcp_t listener;
    uv_timer_t timer;

    signal(SIGPIPE, SIG_IGN);
    for (size_t i = 0; i < READ_BYTES; i++)
        fill(answers + i * ANSWER_BYTES, ANSWER_BYTES, "86 BOARD ");
    fill(broadcast, sizeof broadcast, "395 SCORES ");
    uv_ip4_addr("127.0.0.1", 0, &address);
    uv_tcp_init(uv_default_loop(), &listener);
    if (uv_tcp_bind(&listener, (struct sockaddr *)&address, 0) != 0 ||
        uv_listen((uv_stream_t *)&listener, 16384, on_caller) != 0)
        return 1;
    uv_timer_init(uv_default_loop(), &timer);
    if (every_ms)
        uv_timer_start(&timer, tell_all, every_ms, every_ms);
    uv_tcp_getsockname(&listener, (struct sockaddr *)&address, &len);
    printf("listening on 127.0.0.1:%d\n", ntohs(address.sin_port));
    fflush(stdout);
    return uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}
