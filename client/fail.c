#include "client/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/terminal.h"

void fail(int status, const char *format, ...)
{
    char line[2048];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    terminal_close();
    fflush(stdout);
    fprintf(stderr, "race2048: %s\n", text_copy(line, sizeof line, line));
    exit(status);
}
