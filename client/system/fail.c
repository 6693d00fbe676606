#include "client/system/fail.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/system/terminal.h"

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
