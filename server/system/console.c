#include "server/system/console.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* A log that nobody reads must not stop the race. A trace is asked for, so it waits. */
static bool may_write(const struct hub *hub)
{
    struct pollfd log = { .fd = STDERR_FILENO, .events = POLLOUT };
    return hub->config.trace || poll(&log, 1, 0) != 0;
}

void log_line(struct hub *hub, const char *line)
{
    static unsigned lost;
    char stamp[32] = "";
    time_t now = time(NULL);
    struct tm local;

    if (!may_write(hub)) {
        lost++;
        return;
    }
    if (localtime_r(&now, &local))
        strftime(stamp, sizeof stamp, "%F %T", &local);
    if (lost)
        fprintf(stderr, "%s %u lines were lost while the log was not being read\n", stamp, lost);
    lost = 0;
    fprintf(stderr, "%s %s\n", stamp, line);
}

void fail(int status, const char *format, ...)
{
    char line[PAYLOAD_MAX];

    FORMAT_INTO(line, format);
    fprintf(stderr, "race2048-server: %s\n", text_copy(line, sizeof line, line));
    exit(status);
}
