/* Standard error. The log is written by a thread of its own, because a write to a terminal or a
 * pipe that nobody reads never returns. What does not fit in its queue is dropped and counted. */
#ifndef SERVER_SYSTEM_CONSOLE_H
#define SERVER_SYSTEM_CONSOLE_H

#include "core/util/text.h"

/* A trace comes in bursts, so it gets a longer queue, and times to the millisecond. False if the
 * thread cannot start. */
bool console_open(bool tracing);
void console_log(const char *line);
/* Gives what is queued a moment to be written. */
void console_close(void);
/* For a server that cannot start: one line with the cause and the remedy. */
PRINTF_LIKE(2) _Noreturn void fail(int status, const char *format, ...);

#endif
