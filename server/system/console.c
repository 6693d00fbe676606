#include "server/system/console.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static bool keeps_every_line;

void console_keep_every_line(void)
{
    keeps_every_line = true;
}

/* A log that nobody reads must not stop the race. */
static bool may_write(void)
{
    struct pollfd log = { .fd = STDERR_FILENO, .events = POLLOUT };
    return keeps_every_line || poll(&log, 1, 0) != 0;
}

void console_log(const char *line)
{
    static unsigned lost;
    char stamp[32] = "";
    time_t now = time(NULL);
    struct tm local;

    if (!may_write()) {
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
    char line[1024];

    FORMAT_INTO(line, format);
    fprintf(stderr, "race2048-server: %s\n", text_copy(line, sizeof line, line));
    exit(status);
}
