/* Giving up: one line on standard error with the cause and the remedy. */
#ifndef CLIENT_SYSTEM_FAIL_H
#define CLIENT_SYSTEM_FAIL_H

#include "core/util/text.h"
#include "proto/option.h"

PRINTF_LIKE(2) _Noreturn void fail(int status, const char *format, ...);
/* The same line, for trouble that the program carries on after. */
PRINTF_LIKE(1) void complain(const char *format, ...);
/* What to type to run this program: its name, or its path if it was not started by its name. */
const char *own_command(void);
void own_command_set(const char *as_started);
/* malloc, for what the client cannot do without. */
void *allocate_or_fail(size_t size);

#endif
