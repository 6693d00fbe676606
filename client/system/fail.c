#include "client/system/fail.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/system/terminal.h"

static char command[1024] = "race2048";

const char *own_command(void)
{
    return command;
}

void own_command_set(const char *as_started)
{
    if (as_started && strchr(as_started, '/'))
        text_format(command, sizeof command, strchr(as_started, ' ') ? "\"%s\"" : "%s", as_started);
}

void complain(const char *format, ...)
{
    char line[2048];

    FORMAT_INTO(line, format);
    fflush(stdout);
    /* The line may quote a server or a file, and the copy takes control characters out. */
    text_copy(line, sizeof line, line);
    fprintf(stderr, "race2048: %s\n", line);
}

void fail(int status, const char *format, ...)
{
    char line[2048];

    FORMAT_INTO(line, format);
    terminal_close(); /* so that the line can be read */
    complain("%s", line);
    exit(status);
}

void *allocate_or_fail(size_t size)
{
    void *block = malloc(size);

    if (!block)
        fail(STATUS_FAILED, "out of memory; close something and run the same command again");
    return block;
}
