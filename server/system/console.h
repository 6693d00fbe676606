/* Standard error. */
#ifndef SERVER_SYSTEM_CONSOLE_H
#define SERVER_SYSTEM_CONSOLE_H

#include "core/util/text.h"

/* From now on no line is dropped, and the server waits for whoever reads its log. */
void console_keep_every_line(void);
void console_log(const char *line);
/* For a server that cannot start: one line with the cause and the remedy. */
PRINTF_LIKE(2) _Noreturn void fail(int status, const char *format, ...);

#endif
