/* Standard error. */
#ifndef SERVER_LOG_H
#define SERVER_LOG_H

#include "server/hub.h"

void log_line(struct hub *hub, const char *line);
/* For a server that cannot start: one line with the cause and the remedy. */
PRINTF_LIKE(2) _Noreturn void fail(int status, const char *format, ...);

#endif
