/* Standard error. */
#ifndef SERVER_SYSTEM_CONSOLE_H
#define SERVER_SYSTEM_CONSOLE_H

#include "server/state/hub.h"

void log_line(struct hub *hub, const char *line);
/* For a server that cannot start: one line with the cause and the remedy. */
PRINTF_LIKE(2) _Noreturn void fail(int status, const char *format, ...);

#endif
