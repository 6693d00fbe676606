#include "client/system/fail.h"

#include <stdio.h>
#include <stdlib.h>

#include "client/system/terminal.h"

void fail(int status, const char *format, ...)
{
    char line[2048];

    FORMAT_INTO(line, format);
    terminal_close();
    fflush(stdout);
    fprintf(stderr, "race2048: %s\n", text_copy(line, sizeof line, line));
    exit(status);
}
