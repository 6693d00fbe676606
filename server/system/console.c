#include "server/system/console.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>

#include "core/util/buffer.h"

enum {
    QUEUE_BYTES = 32 * 1024,
    TRACE_QUEUE_BYTES = 1024 * 1024,
    STACK_BYTES = 128 * 1024,
    CLOSE_WAIT_NS = 500 * 1000 * 1000,
};

/* The server fills one half while the thread writes the other. */
static struct {
    uv_mutex_t lock;
    uv_cond_t changed;
    uv_thread_t thread;
    char *filling, *writing;
    size_t len, capacity; /* of `filling` */
    unsigned lost;
    bool tracing, closing, closed;
} queue;

/* Takes the lock for granted. False if there is no room. */
static bool enqueue(const char *line)
{
    size_t room = queue.capacity - queue.len;
    char stamp[32] = "", fraction[8] = "";
    struct timespec now = { 0 };
    struct tm local;

    clock_gettime(CLOCK_REALTIME, &now);
    if (localtime_r(&now.tv_sec, &local))
        strftime(stamp, sizeof stamp, "%F %T", &local);
    if (queue.tracing)
        text_format(fraction, sizeof fraction, ".%03ld", now.tv_nsec / 1000000);

    size_t len =
        (size_t)snprintf(queue.filling + queue.len, room, "%s%s %s\n", stamp, fraction, line);
    if (len >= room)
        return false;
    queue.len += len;
    return true;
}

static void write_out(struct span text)
{
    while (text.len) {
        ssize_t written = write(STDERR_FILENO, text.bytes, text.len);
        if (written >= 0)
            span_skip(&text, (size_t)written);
        else if (errno == EAGAIN) /* another program has made the terminal non-blocking */
            poll(&(struct pollfd){ .fd = STDERR_FILENO, .events = POLLOUT }, 1, -1);
        else if (errno != EINTR)
            return;
    }
}

/* Takes the lock for granted. The count of lost lines goes where they would have been. */
static struct span swap_halves(void)
{
    char *full = queue.filling, line[80];
    size_t len = queue.len;

    queue.filling = queue.writing;
    queue.writing = full;
    queue.len = 0;
    if (queue.lost)
        enqueue(text_format(line, sizeof line,
                            "%u lines were lost while the log was not being read", queue.lost));
    queue.lost = 0;
    return (struct span){ full, len };
}

static void write_until_closed(void *unused)
{
    (void)unused;
    uv_mutex_lock(&queue.lock);
    while (queue.len || !queue.closing) {
        if (!queue.len) {
            uv_cond_wait(&queue.changed, &queue.lock);
            continue;
        }
        struct span text = swap_halves();
        uv_mutex_unlock(&queue.lock);
        write_out(text);
        uv_mutex_lock(&queue.lock);
    }
    queue.closed = true;
    uv_cond_signal(&queue.changed);
    uv_mutex_unlock(&queue.lock);
}

bool console_open(bool tracing)
{
    uv_thread_options_t options = { UV_THREAD_HAS_STACK_SIZE, STACK_BYTES };

    queue.tracing = tracing;
    queue.capacity = tracing ? TRACE_QUEUE_BYTES : QUEUE_BYTES;
    queue.filling = malloc(queue.capacity);
    queue.writing = malloc(queue.capacity);
    return queue.filling && queue.writing && uv_mutex_init(&queue.lock) == 0 &&
           uv_cond_init(&queue.changed) == 0 &&
           uv_thread_create_ex(&queue.thread, &options, write_until_closed, NULL) == 0;
}

void console_log(const char *line)
{
    uv_mutex_lock(&queue.lock);
    if (queue.lost || !enqueue(line))
        queue.lost++;
    uv_mutex_unlock(&queue.lock);
    uv_cond_signal(&queue.changed);
}

void console_close(void)
{
    int error = 0;

    uv_mutex_lock(&queue.lock);
    queue.closing = true;
    uv_cond_signal(&queue.changed);
    while (!queue.closed && !error)
        error = uv_cond_timedwait(&queue.changed, &queue.lock, CLOSE_WAIT_NS);
    uv_mutex_unlock(&queue.lock);
    if (!error)
        uv_thread_join(&queue.thread);
}

void fail(int status, const char *format, ...)
{
    char line[1024];

    FORMAT_INTO(line, format);
    /* Whoever started the server takes its last line for the reason. */
    if (queue.thread)
        console_close();
    fprintf(stderr, "race2048-server: %s\n", text_copy(line, sizeof line, line));
    exit(status);
}
